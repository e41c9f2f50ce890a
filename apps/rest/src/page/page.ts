import { type Read, worstSource } from '@taotao/cache-client';
import { allOf, andThen } from '../reads/compose.ts';
import { ENVELOPE, type Part, type PartRead } from '../reads/part.ts';
import { Payload } from '../reads/payload.ts';

/** A page is literal JSON text with parts in between. */
export type Template = (string | (() => PartRead))[];

/** Reads every part on every request, so that each is checked against the log, and keeps its bytes until one changes. */
export class Page {
  readonly #template: Template;
  readonly #readers: (() => PartRead)[];
  readonly #onRender: (bytes: number) => void;
  /** The parts are known by their ETags and keys, so that a page keeps no evicted part alive. */
  #rendered: { parts: Pick<Payload, 'etag' | 'dependsOn'>[]; payload: Payload } | undefined;

  constructor(template: Template, onRender: (bytes: number) => void) {
    this.#template = template;
    this.#readers = template.filter((piece) => typeof piece !== 'string');
    this.#onRender = onRender;
  }

  read(): PartRead {
    return andThen(allOf(this.#readers.map((read) => read())), (reads) => this.#compose(reads));
  }

  #compose(reads: Read<Part>[]): Read<Part> {
    // One time for all parts, so that a banner and its prices never differ by a boundary.
    const now = Date.now();
    const payloads = reads.map(({ value }) => value.payloadAt(now));
    let until = Number.POSITIVE_INFINITY;
    for (const payload of payloads) until = Math.min(until, payload.until);
    const isSame = this.#rendered?.parts.every(
      ({ etag, dependsOn }, at) => etag === payloads[at]?.etag && dependsOn === payloads[at].dependsOn,
    );
    if (!isSame || this.#rendered?.payload.until !== until) {
      const parts = payloads.map(({ etag, dependsOn }) => ({ etag, dependsOn }));
      this.#rendered = { parts, payload: this.#render(payloads, until) };
    }
    return { value: this.#rendered.payload, source: worstSource(reads) };
  }

  #render(payloads: Payload[], until: number): Payload {
    const parts = payloads.values();
    const pieces = this.#template.map((piece) =>
      typeof piece === 'string' ? Buffer.from(piece) : (parts.next().value as Payload).json,
    );
    const json = Buffer.concat(pieces);
    this.#onRender(json.length);
    const keys = payloads.flatMap(({ dependsOn }) => dependsOn);
    return new Payload(ENVELOPE, json, keys, until);
  }
}
