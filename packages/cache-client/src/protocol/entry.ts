import type { LogPosition } from './store.ts';

export type Loader = () => unknown;

/** Gives a value for each key, in the same order. */
export type BatchLoader = (keys: string[]) => readonly unknown[] | Promise<readonly unknown[]>;

/** Every read of a key must give the same. */
export interface ReadOptions<Value = unknown> {
  /** Turns the JSON into what memory holds and readers get. It must not keep the Buffer. */
  decode: (json: Buffer, key: string) => Value;
  /** How many bytes of memory the decoded value may come to hold, for each byte of its JSON. */
  weight: number | ((json: Buffer) => number);
  ttlMs?: number;
  /** The key comes from a query that callers can vary without end, so its entry has low priority. */
  query?: boolean;
  /** A second path, whose prefixes invalidate the entry as those of its key do. */
  alsoUnder?: string;
  /** For the auditor, where a loader's JSON can differ with no change of its source. */
  equals?(held: Value, loaded: Value): boolean;
}

/** What a process knew just before a query began. A stamp at counter 7 is valid until a prefix of its key changes at 8. */
export interface Stamp extends LogPosition {
  key: string;
  options: ReadOptions;
  source: 'redis' | 'loader';
  /** On the monotonic clock. Exact for a query of this process; for an entry from Redis, the earliest it can have been. */
  queriedAt: number;
}

/** A read that memory could not answer, or a refresh. */
export interface ReadRequest {
  load: BatchLoader;
  options: ReadOptions;
  arrivedAt: number;
  /** The answer must also be right for reads that arrive until then, and share it. */
  servesUntil: number;
  /** Whether the mirror of the log is recent enough for this read. */
  trusted: boolean;
  /** How long the read has waited for Redis before this request. */
  waitedMs: number;
  /** Whether one call of `load` may serve other reads' keys too. It can then give an `Error` to fail one key alone. */
  sharesLoad: boolean;
}

/** Joins the steps of one answer, each of which is a read: all count as arriving at once, and share one budget for Redis. */
export interface Arrival {
  readonly at: number;
  /** How long Redis has kept the steps waiting. */
  waitedMs: number;
}

/** A value in memory. Being there proves nothing: each read tests its stamp. Times are on the monotonic clock. */
export interface Entry extends Stamp {
  value: unknown;
  bytes: number;
  lowPriority: boolean;
  readAt: number;
  refreshAt: number;
  retryRefreshAt: number;
  expiresAt: number;
  /** Of the JSON. The auditor compares it with that of a new load. */
  checksum: number;
  /** Kept only for the auditor, since a closure may hold much else. */
  load: BatchLoader | undefined;
  readsSinceAudit: number;
  auditedAt: number;
}

export function toJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value) ?? 'null');
}
