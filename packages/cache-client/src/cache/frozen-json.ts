import { isAscii, transcode } from 'node:buffer';
import type { ReadOptions } from '../protocol/entry.ts';

/** What a value is after a trip through JSON. Readers share it, so it is frozen. */
export type Cached<Value> = Value extends { toJSON(): infer Json }
  ? Json
  : Value extends undefined
    ? null
    : Value extends readonly (infer Element)[]
      ? readonly Cached<Element>[]
      : Value extends object
        ? { readonly [Key in keyof Value]: Cached<Exclude<Value[Key], undefined>> | Extract<Value[Key], undefined> }
        : Value;

export function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const child of Array.isArray(value) ? value : Object.values(value)) freeze(child);
  Object.freeze(value);
}

/** From this size, `transcode` repays the Buffer that it makes. */
const TRANSCODE_FROM_BYTES = 512;

/** V8 reads UTF-8 a byte at a time from the first that is not ASCII, which takes over twice as long as `transcode`. */
function textOf(json: Buffer): string {
  if (json.length < TRANSCODE_FROM_BYTES || isAscii(json)) return json.toString();
  return transcode(json, 'utf8', 'utf16le').toString('utf16le');
}

function parseFrozen(json: Buffer): unknown {
  const value: unknown = JSON.parse(textOf(json));
  freeze(value);
  return value;
}

export const AS_JSON = { decode: parseFrozen, weight: 2.5 } satisfies ReadOptions;
