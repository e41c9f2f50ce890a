import type { LogPosition } from './store.ts';

/** What a process knew just before a query began. */
export interface Stamp extends LogPosition {
  /** On this process's monotonic clock; minus infinity if another process ran the query. */
  queriedAt: number;
}

export type Loader = () => unknown;

export interface ReadOptions<Value> {
  /** Turns the JSON into what memory holds and readers get. It must not keep the Buffer. */
  decode: (json: Buffer) => Value;
  /** How many bytes of memory the decoded value may come to hold, for each byte of its JSON. */
  weight: number;
  ttlMs?: number;
  /** The key comes from a query that callers can vary without end, so its entry gets only the minor share of room. */
  query?: boolean;
}

export interface Entry<Value = unknown> extends Stamp {
  key: string;
  value: Value;
  bytes: number;
  /** "Not found", or the result of a query: anyone can make up more of these. */
  minor: boolean;
  /** On the monotonic clock, as are `expiresAt` and `auditedAt`. */
  refreshAt: number;
  expiresAt: number;
  /** Of the JSON. The auditor compares it with that of a new load. */
  checksum: number;
  /** Kept only for the auditor, since a closure may hold much else. */
  load: Loader | undefined;
  readsSinceAudit: number;
  auditedAt: number;
}

export function toJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value) ?? 'null');
}

const NULL_JSON = toJson(null);

export function isNotFound(json: Buffer): boolean {
  return json.length === NULL_JSON.length && json.equals(NULL_JSON);
}
