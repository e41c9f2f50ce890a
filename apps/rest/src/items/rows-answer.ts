import { ENVELOPE } from '../reads/part.ts';
import { Payload } from '../reads/payload.ts';
import type { Row, ShownRow } from './item-rows.ts';

/** It keeps its rows, its bytes, and those in two encodings. */
const KEPT_PER_RENDERED_BYTE = 3;

/** How an answer is laid out around its rows. `Around` is all else that it shows, such as a list's total. */
export interface Layout<Around> {
  /** `json` has one byte in each character. `keys` are all that it was made from. */
  render(rows: readonly ShownRow[], around: Around): { json: string; keys: string[] };
  onRender(keptBytes: number): void;
}

interface Rendered<Around> {
  rows: readonly Row[];
  shown: readonly ShownRow[];
  around: Around;
  aroundUntil: number;
  time: number;
  payload: Payload;
}

/** An answer made of items' rows. It keeps its bytes, and so its compressed forms, while it would show the same. */
export class RowsAnswer<Around> {
  readonly #layout: Layout<Around>;
  #last: Rendered<Around> | undefined;

  constructor(layout: Layout<Around>) {
    this.#layout = layout;
  }

  /** `aroundUntil` is when a schedule next changes anything but the rows. */
  payloadAt(time: number, rows: readonly Row[], around: Around, aroundUntil = Number.POSITIVE_INFINITY): Payload {
    const last = this.#last;
    const isAlike = last !== undefined && last.around === around && last.aroundUntil === aroundUntil;
    if (isAlike && last.rows === rows && last.time <= time && time < last.payload.until) return last.payload;

    const shown = rows.map((row) => row.at(time));
    if (isAlike && areSame(last.shown, shown)) {
      Object.assign(last, { rows, shown, time });
      return last.payload;
    }
    const { json, keys } = this.#layout.render(shown, around);
    const until = shown.reduce((earliest, row) => Math.min(earliest, row.until), aroundUntil);
    const payload = new Payload(ENVELOPE, Buffer.from(json, 'latin1'), keys, until);
    this.#last = { rows, shown, around, aroundUntil, time, payload };
    this.#layout.onRender(KEPT_PER_RENDERED_BYTE * json.length);
    return payload;
  }
}

function areSame(a: readonly ShownRow[], b: readonly ShownRow[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ key, json, until }, at) => key === b[at]?.key && json === b[at].json && until === b[at].until)
  );
}
