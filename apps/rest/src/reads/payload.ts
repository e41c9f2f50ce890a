import { hash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { ReadSource } from '@taotao/cache-client';
import { CORS_HEADERS } from './allow-any-origin.ts';
import { type Accepted, type Compression, compress } from './encodings.ts';
import { type Bytes, toBytes, writeSoon } from './write-soon.ts';

/** The text around a piece of JSON, in ASCII, and the type of the whole. */
export interface Frame {
  before: string;
  after: string;
  type: string;
}

const WORTH_COMPRESSING = 1024;

const CORS_HEADER_LIST = Object.entries(CORS_HEADERS).flat();

const CACHE_STATUS: Record<ReadSource, string> = {
  memory: 'taotao; hit; detail=memory',
  redis: 'taotao; hit; detail=redis',
  loader: 'taotao; fwd=miss',
  stale: 'taotao; hit; ttl=-1; detail=stale',
};

/** One encoding of a body. */
export interface Variant {
  bytes: Bytes;
  compression: Compression | undefined;
  warm: { keeping: Keeping; headers: string[] } | undefined;
}

/** The headers that say who may keep an answer, and for how long. */
export type Keeping = readonly string[];

/** An answer as ready bytes, with its ETag and, once they are wanted, its compressed forms. */
export class Payload {
  readonly etag: string;
  readonly plain: Variant;
  /** The cache keys that it was made from. */
  readonly dependsOn: string | readonly string[];
  /** When a schedule next changes it, in epoch milliseconds. */
  readonly until: number;
  /** Kept here for `edgeKeeping`, while no schedule is near. */
  edgeKeeping: Keeping | undefined;
  readonly #frame: Frame;
  #readBefore = false;
  #compressed: Partial<Record<Compression, Variant | Promise<Variant>>> | undefined;

  constructor(frame: Frame, json: Buffer, dependsOn: Payload['dependsOn'], until = Number.POSITIVE_INFINITY) {
    this.#frame = frame;
    this.dependsOn = dependsOn;
    this.until = until;
    this.plain = {
      bytes: toBytes(frame.before + json.toString('latin1') + frame.after),
      compression: undefined,
      warm: undefined,
    };
    // Weak, because every encoding shares it. The frame is fixed by the URL.
    this.etag = `W/"${hash('sha1', json, 'base64url')}"`;
  }

  /** The JSON inside the frame. */
  get json(): Buffer {
    return this.#buffer().subarray(this.#frame.before.length, -this.#frame.after.length);
  }

  payloadAt(): Payload {
    return this;
  }

  /** Compresses only a body that is large enough and is read again. */
  variantFor({ compression, identity }: Accepted): Variant | Promise<Variant> {
    if (!compression) return this.plain;
    if (identity && !(this.#readBefore && this.plain.bytes.length >= WORTH_COMPRESSING)) return this.plain;
    this.#compressed ??= {};
    const compressed = this.#compressed;
    compressed[compression] ??= compress(this.#buffer(), compression).then((bytes) => {
      const variant = { bytes: toBytes(bytes.toString('latin1')), compression, warm: undefined };
      compressed[compression] = variant;
      return variant;
    });
    return compressed[compression];
  }

  send(response: ServerResponse, variant: Variant, source: ReadSource, keeping: Keeping): void {
    this.#readBefore = true;
    if (source === 'memory' && variant.warm?.keeping !== keeping) {
      variant.warm = { keeping, headers: this.#headers(variant, source, keeping) };
    }
    const headers = (source === 'memory' && variant.warm?.headers) || this.#headers(variant, source, keeping);
    writeSoon(response, 200, headers, variant.bytes);
  }

  sendNotModified(response: ServerResponse, source: ReadSource, keeping: Keeping): void {
    writeSoon(response, 304, this.#headers(undefined, source, keeping));
  }

  #buffer(): Buffer {
    const { bytes } = this.plain;
    return typeof bytes === 'string' ? Buffer.from(bytes, 'latin1') : bytes;
  }

  #headers(variant: Variant | undefined, source: ReadSource, keeping: Keeping): string[] {
    const headers = ['etag', this.etag, 'vary', 'accept-encoding', 'cache-status', CACHE_STATUS[source]];
    for (const text of keeping) headers.push(text);
    for (const text of CORS_HEADER_LIST) headers.push(text);
    if (variant) headers.push('content-type', this.#frame.type, 'content-length', String(variant.bytes.length));
    if (variant?.compression) headers.push('content-encoding', variant.compression);
    return headers;
  }
}
