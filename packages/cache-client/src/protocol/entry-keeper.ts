import { crc32 } from 'node:zlib';
import type { Clock } from '../clock.ts';
import { type AgeLimit, REFRESH_AHEAD } from './age-limit.ts';
import { type BatchLoader, type Entry, type ReadOptions, type Stamp, toJson } from './entry.ts';
import type { Fetch } from './fetch.ts';
import type { LogMirror } from './log-mirror.ts';
import type { Memory } from './memory.ts';
import type { SourceGuard } from './source-guard.ts';
import type { SharedEntry } from './store.ts';
import { decodeEntry, encodeEntry, type StoredEntry } from './stored-entry.ts';

const JITTER = 0.2;
/** Low-priority entries live briefly and a process writes only so many, so no flood can grow Redis without bound. */
const LOW_PRIORITY_TTL_MS = 60_000;
const LOW_PRIORITY_BYTES_PER_TTL = 16 * 1024 * 1024;
/** A larger value would hold up the polls of the log, which use the same connection. */
const MAX_SHARED_BYTES = 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 640;
/** Expiry times that are this close are those of one entry, after a trip through Redis. */
const SAME_EXPIRY_MS = 8;

interface EntryKeeperParts {
  clock: Clock;
  mirror: LogMirror;
  memory: Memory;
  ageLimit: AgeLimit;
  ttlMs: number;
  keepLoaders: boolean;
  guard: SourceGuard | undefined;
}

/** Makes entries of what Redis and loaders give, puts them in memory, and decides which of them Redis gets. */
export class EntryKeeper {
  readonly #parts: EntryKeeperParts;
  readonly #quota = { bytes: 0, renewAt: 0 };

  constructor(parts: EntryKeeperParts) {
    this.#parts = parts;
  }

  /** Gives the entry in these bytes from Redis if it is sound, valid, and lasts for all the reads of the fetch. */
  adopt(fetch: Fetch, bytes: Buffer): Entry | undefined {
    const { key, request, held, servesUntil } = fetch;
    const { clock, mirror, memory, ageLimit } = this.#parts;
    const { load, options } = request;
    const stored = decodeEntry(key, bytes);
    if (!stored) return undefined;
    const queriedAt = mirror.earliestLocalTime(stored.queriedAt);
    const stamp: Stamp = { key, options, epoch: stored.epoch, counter: stored.counter, queriedAt, source: 'redis' };
    if (!mirror.isValid(stamp)) return undefined;
    // The mirror's string is equal, and sharing it makes later comparisons a pointer check.
    stamp.epoch = mirror.epoch;
    const now = clock.now();
    const expiresAt = now + stored.expiresAt - clock.wall();
    const expiry = ageLimit.expiryOf({ queriedAt, expiresAt });
    // To refresh a valid entry, it must outlast it.
    if (held && mirror.isValid(held) && expiry <= ageLimit.expiryOf(held) + SAME_EXPIRY_MS) return undefined;
    const entry = this.#entryOf(stamp, load, stored, now, expiresAt);
    const isCurrent = Math.max(now, servesUntil) < expiry;
    // An expired entry must go into memory: it is the answer if the loader fails.
    if (isCurrent && !held) memory.offer(entry);
    else memory.set(entry);
    if (isCurrent) return entry;
    fetch.held = entry;
    return undefined;
  }

  /** Gives the entry for a loaded value, and adds it to `shared` if Redis should have it. */
  keep(stamp: Stamp, { request, held }: Fetch, value: unknown, shared?: Map<string, SharedEntry>): Entry {
    const { clock, mirror, memory } = this.#parts;
    const json = toJson(value);
    const lifeMs = Math.ceil(this.#ttlOf(stamp.options, json) * (1 - JITTER * Math.random()));
    const stored: StoredEntry = {
      epoch: stamp.epoch,
      counter: stamp.counter,
      queriedAt: mirror.earliestLogTime(stamp.queriedAt),
      expiresAt: Math.round(clock.wall()) + lifeMs,
      json,
      checksum: crc32(json),
    };
    const now = clock.now();
    const entry = this.#entryOf(stamp, request.load, stored, now, now + lifeMs);
    const isShared = shared && mirror.isValid(entry) && this.#mayShare(entry, json.length + ENTRY_OVERHEAD_BYTES);
    // It stays as long again after it expires, for the time that the loader is down.
    if (isShared) shared.set(entry.key, { bytes: encodeEntry(entry.key, stored), keepMs: 2 * lifeMs });
    if (isShared && !held) memory.offer(entry);
    else memory.set(entry);
    return entry;
  }

  #mayShare({ lowPriority }: Entry, bytes: number): boolean {
    if (bytes > MAX_SHARED_BYTES) return false;
    if (!lowPriority) return true;
    const now = this.#parts.clock.now();
    if (now >= this.#quota.renewAt) Object.assign(this.#quota, { bytes: 0, renewAt: now + LOW_PRIORITY_TTL_MS });
    if (this.#quota.bytes + bytes > LOW_PRIORITY_BYTES_PER_TTL) return false;
    this.#quota.bytes += bytes;
    return true;
  }

  #ttlOf(options: ReadOptions, json: Buffer): number {
    const ttlMs = Math.min(options.ttlMs ?? this.#parts.ttlMs, this.#parts.guard?.maxTtlMs ?? Number.POSITIVE_INFINITY);
    return isLowPriority(options, json) ? Math.min(ttlMs, LOW_PRIORITY_TTL_MS) : ttlMs;
  }

  #entryOf(stamp: Stamp, load: BatchLoader, stored: StoredEntry, now: number, expiresAt: number): Entry {
    const { key, options, epoch, counter, queriedAt, source } = stamp;
    const { json } = stored;
    return {
      key,
      options,
      epoch,
      counter,
      queriedAt,
      source,
      value: options.decode(json, key),
      bytes: Math.ceil(ENTRY_OVERHEAD_BYTES + 2 * key.length + weightOf(options, json) * json.length),
      lowPriority: isLowPriority(options, json),
      readAt: now,
      refreshAt: expiresAt - REFRESH_AHEAD * this.#ttlOf(options, json),
      retryRefreshAt: now,
      expiresAt,
      checksum: stored.checksum,
      load: this.#parts.keepLoaders ? load : undefined,
      readsSinceAudit: 1,
      auditedAt: now,
    };
  }
}

/** "Not found", or the result of a query. Anyone can make up more of these, so they get a bounded share of the room. */
function isLowPriority(options: ReadOptions, json: Buffer): boolean {
  return options.query === true || (json.length === 4 && json.toString() === 'null');
}

function weightOf({ weight }: Pick<ReadOptions, 'weight'>, json: Buffer): number {
  return typeof weight === 'number' ? weight : weight(json);
}
