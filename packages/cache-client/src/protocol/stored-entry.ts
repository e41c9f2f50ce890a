import { crc32 } from 'node:zlib';
import type { LogPosition } from './store.ts';

/** Part of every entry's key, so that two formats never meet. */
export const ENTRY_FORMAT = 'v1';

/** An entry as Redis holds it: one JSON object, whose value is cut out as bytes and need not be parsed. */
export interface StoredEntry extends LogPosition {
  /** Epoch milliseconds. */
  expiresAt: number;
  /** When its query began, by the clock of the log's server. 0 if the entry does not say. */
  queriedAt: number;
  json: Buffer;
  checksum: number;
}

const HEAD = /^\{"epoch":"([\w.-]+)","counter":(\d+),"expiresAt":(\d+),(?:"queriedAt":(\d+),)?"check":(\d+),"value":/;
type Head = [
  whole: string,
  epoch: string,
  counter: string,
  expiresAt: string,
  queriedAt: string | undefined,
  check: string,
];
const HEAD_LIMIT = 224;
const TAIL = Buffer.from('}');

/** Covers the key and the stamp too, so that a value copied from another key, or edited in any place, is a miss. */
function checkOf(
  key: string,
  checksum: number,
  epoch: string,
  counter: string,
  expiresAt: string,
  queriedAt = '0',
): number {
  return crc32(`${key} ${epoch} ${counter} ${expiresAt}${queriedAt === '0' ? '' : ` ${queriedAt}`}`, checksum);
}

export function encodeEntry(key: string, entry: StoredEntry): Buffer {
  const { epoch, json } = entry;
  const [counter, expiresAt, queriedAt] = [`${entry.counter}`, `${entry.expiresAt}`, `${entry.queriedAt}`];
  const check = checkOf(key, entry.checksum, epoch, counter, expiresAt, queriedAt);
  const head = `{"epoch":"${epoch}","counter":${counter},"expiresAt":${expiresAt},"queriedAt":${queriedAt},"check":${check},"value":`;
  const bytes = Buffer.allocUnsafe(head.length + json.length + TAIL.length);
  bytes.write(head, 'latin1');
  bytes.set(json, head.length);
  bytes.set(TAIL, head.length + json.length);
  return bytes;
}

export function decodeEntry(key: string, bytes: Buffer): StoredEntry | undefined {
  const head = HEAD.exec(bytes.toString('latin1', 0, HEAD_LIMIT)) as Head | null;
  if (!head) return undefined;
  const { 0: whole, 1: epoch, 2: counter, 3: expiresAt, 4: queriedAt, 5: check } = head;
  const json = bytes.subarray(whole.length, -TAIL.length);
  const checksum = crc32(json);
  if (checkOf(key, checksum, epoch, counter, expiresAt, queriedAt) !== numberOf(check)) return undefined;
  return {
    epoch,
    counter: numberOf(counter),
    expiresAt: numberOf(expiresAt),
    queriedAt: numberOf(queriedAt ?? '0'),
    json,
    checksum,
  };
}

/** Past nine digits, `Number` takes V8's slow path for any kind of number. */
function numberOf(digits: string): number {
  let value = 0;
  for (let index = 0; index < digits.length; index++) value = 10 * value + (digits.charCodeAt(index) - 48);
  return value;
}
