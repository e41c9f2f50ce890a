import { useEffect, useState } from 'react';

/** For a dialog that closes by being removed: the keyboard carries on from where the dialog was opened. */
export function useReturnFocus(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    // The dialog's focus trap is released only after this clean-up.
    () => () =>
      void setTimeout(() => document.activeElement === document.body && (opener as HTMLElement | null)?.focus()),
    [opener],
  );
}
