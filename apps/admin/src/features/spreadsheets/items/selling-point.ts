import { asTyped } from '@taotao/admin-api';
import { sanitiseHtml } from '../../../engine/fields/sanitise-html.ts';

// A selling point is stored as HTML, and its cell holds it as the form does: `重量<200g`, not `重量&lt;200g`.

export const storedSellingPoint = (typed: string): string => (/[<>]/.test(typed) && sanitiseHtml(typed)) || typed;

/** An adopted value that cleaning would not give back stays as it is, so that its untouched cell is known again. */
export function typedSellingPoint(stored: string): string {
  const typed = asTyped(stored);
  return typed !== stored && storedSellingPoint(typed) === stored ? typed : stored;
}
