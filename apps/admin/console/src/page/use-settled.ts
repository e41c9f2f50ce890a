import { useEffect, useState } from 'react';

export const TYPING_PAUSE_MS = 250;

/** Whether the value has stayed the same for a pause in typing. */
export function useSettled(value: string): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled === value;
}
