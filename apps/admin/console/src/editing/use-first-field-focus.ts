import { useRef } from 'react';

/** A form's `ref`, which focuses its first field once. It waits a turn: a dialog takes the focus as it opens. */
export function useFirstFieldFocus(): (form: { nativeElement?: HTMLElement } | null) => void {
  const done = useRef(false);
  return (form) => {
    const element = form?.nativeElement;
    if (!element || done.current) return;
    done.current = true;
    setTimeout(() => {
      if (element.contains(document.activeElement)) return;
      const marked = element.querySelector<HTMLElement>('[data-first-field]');
      (marked ?? element.querySelector<HTMLElement>('input:enabled:is(:not([type=radio]), :checked)'))?.focus();
    });
  };
}
