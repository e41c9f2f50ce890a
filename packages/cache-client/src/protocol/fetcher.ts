import { crc32 } from 'node:zlib';
import { type Clock, raceTimer, sleepUntil } from '../clock.ts';
import { ByteQuota } from './byte-quota.ts';
import { type Entry, isNotFound, type Loader, type ReadOptions, type Stamp, toJson } from './entry.ts';
import type { LoadLimiter } from './load-limiter.ts';
import type { LogMirror } from './log-mirror.ts';
import type { Memory } from './memory.ts';
import type { Store } from './store.ts';
import { decodeEntry, encodeEntry, type StoredEntry } from './stored-entry.ts';

/** A holder renews its lease while it loads, so one that dies or is cut off holds the others up only this long. */
const LEASE_MS = 120;
const RENEW_LEASE_MS = 30;
const LEASE_CHECK_MS = 8;
const JITTER = 0.2;
const REFRESH_AHEAD = 0.1;
/** Minor entries live briefly and a process writes only so many, so no flood can grow Redis without bound. */
const MINOR_TTL_MS = 60_000;
const MINOR_BYTES_PER_TTL = 16 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 640;

/** One attempt to get an entry from outside memory. */
export interface Fetch<Value = unknown> {
  key: string;
  load: Loader;
  options: ReadOptions<Value>;
  /** The entry that it replaces. A stored one must outlast it to be of use. */
  previous: Entry | undefined;
  /** Whether the answer may still come from Redis. Only a trusted log can vouch for such an answer. */
  mayUseRedis: boolean;
  /** When to give up on Redis. */
  deadline: number;
  /** Set once it is fixed which query the answer comes from. */
  stamp: Stamp | undefined;
}

export interface FetcherParts {
  store: Store;
  clock: Clock;
  mirror: LogMirror;
  memory: Memory;
  limiter: LoadLimiter;
  ttlMs: number;
  keepLoaders: boolean;
}

/** Gets an entry from Redis or, under a lease, from its loader, and puts it in memory. */
export class Fetcher {
  readonly #parts: FetcherParts;
  readonly #minorQuota = new ByteQuota(MINOR_BYTES_PER_TTL, MINOR_TTL_MS);

  constructor(parts: FetcherParts) {
    this.#parts = parts;
  }

  async run(fetch: Fetch): Promise<Entry> {
    const { store, clock } = this.#parts;
    if (!fetch.mayUseRedis) return this.#load(fetch, false);
    const stored = await this.#inTime(fetch, store.get(fetch.key));
    if (stored === undefined) return this.#load(fetch, false);
    let entry = this.#adopt(fetch, stored);
    while (!entry) {
      const claim = await this.#inTime(fetch, store.claim(fetch.key, LEASE_MS).catch(ignore));
      if (!claim) return this.#load(fetch, false);
      entry = this.#adopt(fetch, claim.stored);
      if (entry) {
        if (claim.leased) store.release(fetch.key).catch(ignore);
      } else if (claim.leased || clock.now() + LEASE_CHECK_MS >= fetch.deadline) {
        return this.#load(fetch, true);
      } else {
        await sleepUntil(clock, clock.now() + LEASE_CHECK_MS);
      }
    }
    return entry;
  }

  #inTime<Reply>(fetch: Fetch, reply: Promise<Reply>): Promise<Reply | undefined> {
    const { store, clock } = this.#parts;
    const leftMs = fetch.deadline - clock.now();
    return leftMs >= store.timeoutMs ? reply : raceTimer(clock, leftMs, reply, ignore);
  }

  /** Takes a stored entry if it is sound, valid and not expired. */
  #adopt(fetch: Fetch, bytes: Buffer | null): Entry | undefined {
    const { clock, mirror } = this.#parts;
    const stored = bytes && decodeEntry(fetch.key, bytes);
    if (!stored || !mirror.isValid(fetch.key, stored)) return undefined;
    // The mirror's string is equal, and sharing it makes later comparisons a pointer check.
    stored.epoch = mirror.epoch;
    const { previous } = fetch;
    const leftMs = stored.expiresAt - clock.wall();
    const toOutlastMs = previous && mirror.isValid(fetch.key, previous) ? previous.expiresAt - clock.now() : undefined;
    if (toOutlastMs !== undefined && leftMs <= toOutlastMs + LEASE_CHECK_MS) return undefined;
    // An expired entry goes into memory too: it is the answer if the loader fails.
    const entry = this.#remember(fetch, stored, Number.NEGATIVE_INFINITY);
    if (leftMs <= 0) return undefined;
    fetch.stamp = entry;
    return entry;
  }

  async #load(fetch: Fetch, share: boolean): Promise<Entry> {
    const { store, clock, mirror, limiter } = this.#parts;
    fetch.mayUseRedis = false;
    let cancelRenewal: (() => void) | undefined;
    const renewSoon = (): void => {
      cancelRenewal = clock.after(RENEW_LEASE_MS, () => {
        store.renew(fetch.key, LEASE_MS).catch(ignore);
        // Past the deadline nobody waits for this load any longer.
        if (clock.now() < fetch.deadline) renewSoon();
      });
    };
    if (share) renewSoon();
    let shared: { bytes: Buffer; keepMs: number } | undefined;
    try {
      const [stamp, value] = await limiter.run(fetch.previous !== undefined, async () => {
        // Stamped before the query, so that a change during it retires the result.
        const before: Stamp = { epoch: mirror.epoch, counter: mirror.counter, queriedAt: clock.now() };
        fetch.stamp = before;
        return [before, await fetch.load()] as const;
      });
      const json = toJson(value);
      const lifeMs = Math.ceil(this.#ttlOf(fetch, json) * (1 - JITTER * Math.random()));
      const { epoch, counter, queriedAt } = stamp;
      const stored = { epoch, counter, expiresAt: Math.round(clock.wall()) + lifeMs, json, checksum: crc32(json) };
      const entry = this.#remember(fetch, stored, queriedAt);
      const bytes = json.length + ENTRY_OVERHEAD_BYTES;
      if (share && mirror.isValid(fetch.key, stored) && (!entry.minor || this.#minorQuota.take(bytes, clock.now()))) {
        // It stays as long again after it expires, for the time that the loader is down.
        shared = { bytes: encodeEntry(fetch.key, stored), keepMs: 2 * lifeMs };
      }
      return entry;
    } finally {
      cancelRenewal?.();
      if (share) store.release(fetch.key, shared).catch(ignore);
    }
  }

  #ttlOf(fetch: Fetch, json: Buffer): number {
    const ttlMs = fetch.options.ttlMs ?? this.#parts.ttlMs;
    return isMinor(fetch, json) ? Math.min(ttlMs, MINOR_TTL_MS) : ttlMs;
  }

  #remember(fetch: Fetch, stored: StoredEntry, queriedAt: number): Entry {
    const { clock, memory, mirror, keepLoaders } = this.#parts;
    const { key, options } = fetch;
    const { json } = stored;
    const now = clock.now();
    const expiresAt = now + stored.expiresAt - clock.wall();
    const entry: Entry = {
      epoch: stored.epoch,
      counter: stored.counter,
      queriedAt,
      key,
      value: options.decode(json),
      bytes: Math.ceil(ENTRY_OVERHEAD_BYTES + 2 * key.length + options.weight * json.length),
      minor: isMinor(fetch, json),
      refreshAt: expiresAt - REFRESH_AHEAD * this.#ttlOf(fetch, json),
      expiresAt,
      checksum: stored.checksum,
      load: keepLoaders ? fetch.load : undefined,
      readsSinceAudit: 1,
      auditedAt: now,
    };
    // A slow load must not displace the result of a later one.
    const overtaken = queriedAt < (memory.peek(key)?.queriedAt ?? queriedAt) && !mirror.isValid(key, entry);
    if (!overtaken) memory.set(entry);
    return entry;
  }
}

function isMinor(fetch: Fetch, json: Buffer): boolean {
  return fetch.options.query === true || isNotFound(json);
}

function ignore(): undefined {
  return undefined;
}
