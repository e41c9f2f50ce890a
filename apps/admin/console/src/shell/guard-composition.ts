/** Safari ends the composition before the key's event, which then shows only this code. */
const KEY_TAKEN_BY_INPUT_METHOD = 229;

/** Enter and Escape belong to the input method while it composes. They must not submit a form or close a dialog. */
export function guardComposition(): void {
  window.addEventListener(
    'keydown',
    (event) => {
      if (!event.isComposing && event.keyCode !== KEY_TAKEN_BY_INPUT_METHOD) return;
      event.stopImmediatePropagation();
      if (event.key === 'Enter') event.preventDefault();
    },
    { capture: true },
  );
}
