import { CacheError } from '../cache-error.ts';
import { type Clock, sleepUntil } from '../clock.ts';
import { AgeLimit } from '../protocol/age-limit.ts';
import { Auditor } from '../protocol/auditor.ts';
import { ChangeFeed } from '../protocol/change-feed.ts';
import { ChangeLog } from '../protocol/change-log.ts';
import { type Arrival, type BatchLoader, type Loader, type ReadOptions, toJson } from '../protocol/entry.ts';
import { EntryKeeper } from '../protocol/entry-keeper.ts';
import { FetchQueue } from '../protocol/fetch-queue.ts';
import { LoadLimiter } from '../protocol/load-limiter.ts';
import { LoadRunner } from '../protocol/load-runner.ts';
import { Memory } from '../protocol/memory.ts';
import { type Read, Reader } from '../protocol/reader.ts';
import type { SourceGuard } from '../protocol/source-guard.ts';
import { primaryRecord } from '../protocol/source-news.ts';
import type { Store } from '../protocol/store.ts';
import type { CacheOptions, CacheStats, EntryOptions } from './cache-options.ts';
import { AS_JSON, type Cached } from './frozen-json.ts';
import { QueryCache } from './query-cache.ts';

export type BatchReader<Value> = (arrival?: Arrival) => Read<readonly Value[]> | Promise<Read<readonly Value[]>>;
export type KeyReader<Value> = (key: string, arrival?: Arrival) => Read<Value> | Promise<Read<Value>>;

/** A cache in memory and Redis. Once `invalidate` resolves, no later read on any process gives the older value. */
export class Cache {
  /** For passing changes on to processes that have no Redis. */
  readonly feed: ChangeFeed;
  readonly #clock: Clock;
  readonly #log: ChangeLog;
  readonly #memory: Memory;
  readonly #ageLimit = new AgeLimit();
  readonly #limiter: LoadLimiter;
  readonly #reader: Reader;
  readonly #auditor: Auditor | undefined;
  readonly #guard: SourceGuard | undefined;
  readonly #firstCheck: Promise<void> | undefined;

  constructor(store: Store, clock: Clock, options: CacheOptions, guard?: SourceGuard) {
    const { ttlMs = 3_600_000, maxBytes = 64 * 1024 * 1024, maxConcurrentLoads = 16, maxQueuedLoads = 1024 } = options;
    for (const [name, value] of Object.entries({ ttlMs, maxBytes, maxConcurrentLoads })) {
      if (!(Number.isFinite(value) && value >= 1)) throw new CacheError('BAD_OPTIONS', `${name} must be at least 1`);
    }
    this.maxAgeMs = options.maxAgeMs ?? Number.POSITIVE_INFINITY;
    const ageLimit = this.#ageLimit;
    const log = new ChangeLog(store, clock);
    const memory = new Memory(maxBytes, options.onOversized);
    const limiter = new LoadLimiter(maxConcurrentLoads, maxQueuedLoads, clock);
    const keepLoaders = options.audit !== undefined;
    const keeper = new EntryKeeper({ clock, mirror: log.mirror, memory, ageLimit, ttlMs, keepLoaders, guard });
    const runner = new LoadRunner({ store, clock, mirror: log.mirror, limiter, keeper, guard });
    const queue = new FetchQueue({ store, clock, log, memory, ageLimit, keeper, runner });
    this.feed = new ChangeFeed(log, clock);
    this.#clock = clock;
    this.#log = log;
    this.#memory = memory;
    this.#limiter = limiter;
    this.#reader = new Reader({ clock, log, memory, ageLimit, queue });
    this.#auditor = options.audit && new Auditor({ clock, log, memory, limiter, guard }, options.audit);
    this.#guard = guard;
    this.#firstCheck = guard?.start(log);
  }

  /**
   * An entry whose query began longer ago counts as expired, whichever process loaded it. A new value binds the next
   * read. Set it while the source can change with no invalidation, and `Infinity` to lift it.
   */
  get maxAgeMs(): number {
    return this.#ageLimit.maxAgeMs;
  }

  set maxAgeMs(maxAgeMs: number) {
    if (!(maxAgeMs >= 1)) throw new CacheError('BAD_OPTIONS', 'maxAgeMs must be at least 1');
    this.#ageLimit.maxAgeMs = maxAgeMs;
  }

  /** With the option `source`: short while the server is a replica, which can catch up with no invalidation. */
  get maxTtlMs(): number {
    return this.#guard?.maxTtlMs ?? Number.POSITIVE_INFINITY;
  }

  /** `key` is a path such as `user:7:profile`. A loader that gives null or undefined is cached as "not found". */
  async getOrLoad<Value>(key: string, load: () => Value, options?: EntryOptions): Promise<Cached<Awaited<Value>>> {
    const read = this.#reader.read(key, load, options ? { ...AS_JSON, ...options } : AS_JSON, false);
    return (read instanceof Promise ? await read : read).value as Cached<Awaited<Value>>;
  }

  /** The fast path: a memory hit is given without a promise, in the form that `decode` made of it. */
  read<Value>(
    key: string,
    load: Loader,
    options: ReadOptions<Value>,
    arrival?: Arrival,
  ): Read<Value> | Promise<Read<Value>> {
    return this.#reader.read(key, load, options, false, arrival) as Read<Value> | Promise<Read<Value>>;
  }

  /**
   * Gives a function that does `read` for one key. The keys that miss in one turn of the event loop share one call of
   * `load`. Where that gives an `Error` in place of a value, only the reads of that key fail.
   *
   * @example
   * const readUser = cache.keyReader((keys) => findUsers(keys), options);
   * const { value: user } = await readUser('user:1');
   */
  keyReader<Value>(load: BatchLoader, options: ReadOptions<Value>): KeyReader<Value> {
    return (key, arrival) => this.#reader.read(key, load, options, true, arrival) as ReturnType<KeyReader<Value>>;
  }

  /** For an answer that takes several reads, one after another. Given to each, it bounds their wait for Redis as that of one. */
  arrival(): Arrival {
    return { at: this.#clock.now(), waitedMs: 0 };
  }

  /**
   * Gives a function that does `read` for all the keys, and loads those that are missing in one call of `load`. Keep it
   * to read them again: calls that come close together share one look at the keys, and get the same array.
   *
   * @example
   * const readUsers = cache.batchReader(['user:1', 'user:2'], (keys) => findUsers(keys), options);
   * const { value: users } = await readUsers();
   */
  batchReader<Value>(keys: readonly string[], load: BatchLoader, options: ReadOptions<Value>): BatchReader<Value> {
    return this.#reader.batchReader([...keys], load, options) as BatchReader<Value>;
  }

  /**
   * Invalidates each key and all keys below it, by whole segments; `''` is everything. Call it after the commit.
   * With the option `source`, give the id of the server that took the write.
   */
  invalidate(prefixes: string | readonly string[], serverId?: string): Promise<void> {
    return this.#log.append([prefixes, this.#guard ? primaryRecord(serverId) : []].flat());
  }

  /** With the option `source`: tells all processes that this server takes writes. */
  announcePrimary(serverId: string): void {
    this.#guard?.announce(serverId);
  }

  /** With the option `source`: rejects with `NOT_PRIMARY` if a load would. */
  async checkSource(): Promise<void> {
    await this.#guard?.judge.admit(await this.#log.becomesFreshFor(this.#clock.now()));
  }

  /** Wraps a function so that its results are cached. Calls for which `when` is false bypass the cache. */
  cached<Args extends unknown[], Value>(
    load: (...args: Args) => Value,
    { key, when, ...options }: EntryOptions & { key: (...args: Args) => string; when?: (...args: Args) => boolean },
  ): (...args: Args) => Promise<Cached<Awaited<Value>>> {
    return async (...args) =>
      when?.(...args) === false
        ? (AS_JSON.decode(toJson(await load(...args))) as Cached<Awaited<Value>>)
        : this.getOrLoad(key(...args), () => load(...args), options);
  }

  /** Wraps a write so that it invalidates afterwards. It does so after a failure too: the write may have happened. */
  invalidating<Args extends unknown[], Result>(
    write: (...args: Args) => Result,
    { prefixes }: { prefixes: (...args: Args) => string | readonly string[] },
  ): (...args: Args) => Promise<Awaited<Result>> {
    return async (...args): Promise<Awaited<Result>> => {
      const affected = prefixes(...args);
      let result: Awaited<Result>;
      try {
        result = await write(...args);
      } catch (error) {
        await this.invalidate(affected).catch(() => {});
        throw error;
      }
      await this.invalidate(affected);
      return result;
    };
  }

  /** As `invalidating`, and then loads the key anew. The write's own result is not stored: a later one may have won. */
  refreshing<Args extends unknown[], Result>(
    write: (...args: Args) => Result,
    { key, load, ...options }: EntryOptions & { key: (...args: Args) => string; load: (...args: Args) => unknown },
  ): (...args: Args) => Promise<Awaited<Result>> {
    const writeAndInvalidate = this.invalidating(write, { prefixes: key });
    return async (...args): Promise<Awaited<Result>> => {
      const result = await writeAndInvalidate(...args);
      // The write is done and live. If this load fails, the next reader makes it.
      await this.getOrLoad(key(...args), () => load(...args), options).catch(() => {});
      return result;
    };
  }

  queries<Query = unknown>(name: string): QueryCache<Query> {
    return new QueryCache(this, name);
  }

  /** Resolves once the change log is trusted, and rejects with the reason after `withinMs`. Reads work without it. */
  async ready(withinMs = 5000): Promise<void> {
    const deadline = this.#clock.now() + withinMs;
    await this.#firstCheck;
    while (!(await this.#log.poll())) {
      const cause = this.#log.failure;
      if (this.#clock.now() >= deadline) throw new CacheError('REDIS_UNAVAILABLE', `${cause?.message}`, cause);
      await sleepUntil(this.#clock, this.#clock.now() + 20);
    }
  }

  stats(): CacheStats {
    const { entries, bytes, maxBytes, oversized } = this.#memory;
    return {
      reads: { ...this.#reader.counts },
      loads: { ...this.#limiter.counts },
      memory: { entries, bytes, maxBytes, oversized },
      audit: { checked: 0, differed: 0, ...this.#auditor?.counts },
      epochChanges: this.#log.mirror.epochChanges,
      source: this.#guard?.judge.stats(),
    };
  }

  /** Stops the timers. The Redis client stays open. */
  async close(): Promise<void> {
    this.#auditor?.close();
    this.#guard?.close();
    await this.#log.close();
  }
}
