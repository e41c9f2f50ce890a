import { type Clock, raceTimer } from '../clock.ts';
import { type ChangeLog, WINDOW_MS } from './change-log.ts';
import type { Entry, Loader, ReadOptions, Stamp } from './entry.ts';
import type { Fetch, Fetcher } from './fetcher.ts';
import type { Memory } from './memory.ts';

/** `stale` is an entry that has expired but was not invalidated, served because its loader failed or hangs. */
export type ReadSource = 'memory' | 'redis' | 'loader' | 'stale';

export interface Read<Value> {
  value: Value;
  source: ReadSource;
}

/** Just long enough to wait for another process's query of 200 ms. */
const REDIS_BUDGET_MS = 230;
const STALE_AFTER_MS = 250;
const RETRY_REFRESH_MS = 1000;

export interface ReaderParts {
  clock: Clock;
  log: ChangeLog;
  memory: Memory;
  fetcher: Fetcher;
  redisTimeoutMs: number;
}

/** Decides what a read may be served: a memory entry, a fetch already in flight, or a new one. */
export class Reader {
  readonly counts = { memory: 0, redis: 0, loader: 0, stale: 0, failed: 0 };
  readonly #flights = new Map<string, { fetch: Fetch; entry: Promise<Entry> }>();
  readonly #clock: Clock;
  readonly #log: ChangeLog;
  readonly #memory: Memory;
  readonly #fetcher: Fetcher;
  /** The time that one read may spend on Redis in all. */
  readonly #redisBudgetMs: number;

  constructor(parts: ReaderParts) {
    this.#clock = parts.clock;
    this.#log = parts.log;
    this.#memory = parts.memory;
    this.#fetcher = parts.fetcher;
    this.#redisBudgetMs = Math.max(REDIS_BUDGET_MS, 2 * parts.redisTimeoutMs);
  }

  read(key: string, load: Loader, options: ReadOptions<unknown>): Read<unknown> | Promise<Read<unknown>> {
    const arrivedAt = this.#clock.now();
    if (this.#log.isFreshAt(arrivedAt)) return this.#serve(key, load, options, arrivedAt, true);
    return this.#log.becomesFreshFor(arrivedAt).then((trusted) => this.#serve(key, load, options, arrivedAt, trusted));
  }

  /**
   * Without the log, a query that began within the window will do: any save answered before this read
   * was committed more than a window ago.
   */
  #isCurrent(key: string, stamp: Stamp, arrivedAt: number, trusted: boolean): boolean {
    return trusted ? this.#log.mirror.isValid(key, stamp) : stamp.queriedAt >= arrivedAt - WINDOW_MS;
  }

  #serve(
    key: string,
    load: Loader,
    options: ReadOptions<unknown>,
    arrivedAt: number,
    trusted: boolean,
  ): Read<unknown> | Promise<Read<unknown>> {
    const previous = this.#memory.get(key);
    const current = previous !== undefined && this.#isCurrent(key, previous, arrivedAt, trusted);
    if (current && arrivedAt < previous.expiresAt) {
      if (trusted && arrivedAt >= previous.refreshAt) {
        previous.refreshAt = arrivedAt + RETRY_REFRESH_MS;
        this.#joinOrFetch(key, load, options, previous, arrivedAt, trusted).catch(() => {});
      }
      previous.readsSinceAudit++;
      this.counts.memory++;
      return { value: previous.value, source: 'memory' };
    }
    const fetched = this.#joinOrFetch(key, load, options, previous, arrivedAt, trusted);
    return this.#await(key, fetched, trusted, current && trusted);
  }

  async #await(key: string, fetched: Promise<Entry>, trusted: boolean, hasStale: boolean): Promise<Read<unknown>> {
    try {
      const entry = await (hasStale ? raceTimer(this.#clock, STALE_AFTER_MS, fetched, () => undefined) : fetched);
      if (!entry) return this.#stale(key) ?? this.#fetchedRead(await fetched);
      return this.#fetchedRead(entry);
    } catch (error) {
      const stale = trusted ? this.#stale(key) : undefined;
      if (stale) return stale;
      this.counts.failed++;
      throw error;
    }
  }

  #fetchedRead(entry: Entry): Read<unknown> {
    const source = entry.queriedAt === Number.NEGATIVE_INFINITY ? 'redis' : 'loader';
    this.counts[source]++;
    return { value: entry.value, source };
  }

  #stale(key: string): Read<unknown> | undefined {
    const entry = this.#memory.peek(key);
    if (!entry || !this.#log.mirror.isValid(key, entry)) return undefined;
    this.counts.stale++;
    return { value: entry.value, source: 'stale' };
  }

  #joinOrFetch(
    key: string,
    load: Loader,
    options: ReadOptions<unknown>,
    previous: Entry | undefined,
    arrivedAt: number,
    trusted: boolean,
  ): Promise<Entry> {
    const flight = this.#flights.get(key);
    if (flight) {
      // With no stamp yet, its answer will be a later query's, or a stored entry that a later mirror vouches for.
      const { stamp, mayUseRedis } = flight.fetch;
      if (stamp ? this.#isCurrent(key, stamp, arrivedAt, trusted) : trusted || !mayUseRedis) return flight.entry;
    }
    const deadline = arrivedAt + this.#redisBudgetMs;
    const fetch: Fetch = { key, load, options, previous, mayUseRedis: trusted, deadline, stamp: undefined };
    const entry = this.#fetcher.run(fetch);
    this.#flights.set(key, { fetch, entry });
    const land = (): void => {
      if (this.#flights.get(key)?.fetch === fetch) this.#flights.delete(key);
    };
    entry.then(land, land);
    return entry;
  }
}
