import type { Entry, ReadRequest, Stamp } from './entry.ts';

/** One attempt to get an entry from outside memory. It is kept up to date, so that later reads can tell whether to join. */
export interface Fetch {
  key: string;
  request: ReadRequest;
  /** What memory has for the key: an entry that is expired, invalid or due for a refresh. */
  held: Entry | undefined;
  /** Turned off when a read joins that cannot trust the log. */
  mayUseRedis: boolean;
  /** The latest of the requests that joined. */
  servesUntil: number;
  batch: Batch | undefined;
  /** Set once it is fixed which query the answer comes from. */
  stamp: Stamp | undefined;
  entry: Entry | undefined;
  failure: { error: unknown } | undefined;
}

/** Fetches of one read, which wait for Redis together. The first that is missing stands for all in the lease. */
export interface Batch {
  missing: Fetch[];
  isWaitingForRedis: boolean;
  /** When it stops waiting. */
  deadline: number;
  cancelDeadline: (() => void) | undefined;
  startedAt: number;
  /** How long it waited for Redis and for another's lease. */
  waitedMs: number;
}

export const isOver = (fetch: Fetch): boolean => fetch.entry !== undefined || fetch.failure !== undefined;

export const firstOf = (batch: Batch): Fetch => batch.missing[0] as Fetch;

export function ignore(): undefined {
  return undefined;
}
