import type { TimeWindow } from '@taotao/common';
import type { Field } from '@taotao/model';
import { refuse } from '../refusals.ts';
import { completeLink, isDeadLink, isScriptLink, splitLinks } from './links.ts';

/** As milliseconds these would be the years 1970 to 1973, and as seconds they are 1973 to 5138. */
const LIKE_SECONDS = { from: 1e8, until: 1e11 };

/** What can be seen of a name. Two names that give the same cannot be told apart in a list. */
export function visiblePartOf(text: string): string {
  return text.replace(/[\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/gu, '').normalize();
}

/**
 * Gives the value as it is to be stored, or throws the `Refusal` of one that the field named `field` cannot hold. The
 * form, the API and the importer all ask here. Only admin can clean HTML first, and check the shape of JSON.
 */
export function checkValue(field: string, definition: Field, value: unknown): unknown {
  if (definition.required && !visiblePartOf(String(value ?? ''))) throw refuse('blank', { field });
  if (typeof value === 'number') checkNumber(field, definition, value);
  if (typeof value !== 'string') return value;
  checkLength(field, definition, value);
  return definition.type === 'link' || definition.type === 'links' ? checkLinks(field, definition, value) : value;
}

function checkNumber(field: string, definition: Field, value: number): void {
  const { type, minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = definition;
  if (!Number.isInteger(value)) throw refuse('not-whole', { field });
  if (value < minimum || value > maximum) throw refuse('out-of-range', { field, minimum, maximum });
  if (type === 'time' && value >= LIKE_SECONDS.from && value < LIKE_SECONDS.until) {
    throw refuse('time-in-seconds', { field });
  }
}

function checkLength(field: string, { maxLength, maxBytes }: Field, text: string): void {
  if (/\p{Surrogate}/u.test(text)) throw refuse('bad-unicode', { field });
  if (maxLength && text.length > maxLength && [...text].length > maxLength) {
    throw refuse('too-long', { field, maximum: maxLength });
  }
  if (maxBytes && new TextEncoder().encode(text).length > maxBytes) {
    throw refuse('too-many-bytes', { field, maximum: maxBytes });
  }
}

function checkLinks(field: string, definition: Field, text: string): string {
  const { type, maxItems = Number.POSITIVE_INFINITY } = definition;
  if ((type === 'links' ? text.split(',') : [text]).some(isScriptLink)) throw refuse('script-link', { field });
  const links = type === 'links' ? splitLinks(text) : [completeLink(text)];
  if (links.some(isScriptLink)) throw refuse('script-link', { field });
  // The original portal writes links into its pages unescaped.
  if (/["<>]/.test(text)) throw refuse('markup-in-link', { field });
  if (links.some(isDeadLink)) throw refuse('not-a-link', { field });
  if (links.length > maxItems) throw refuse('too-many-images', { field, maximum: maxItems });
  checkLength(field, definition, links.join());
  return links.join();
}

export function checkWindow({ startAt, endAt }: TimeWindow): void {
  if (startAt !== null && endAt !== null && endAt <= startAt) throw refuse('ends-before-start', { field: 'endAt' });
}
