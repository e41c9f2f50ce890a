import type { Clock } from '../clock.ts';
import type { AgeLimit } from './age-limit.ts';
import type { ChangeLog } from './change-log.ts';
import type { Arrival, BatchLoader, Entry, Loader, ReadOptions, ReadRequest } from './entry.ts';
import { type FetchQueue, type QueuedFetch, whenOver } from './fetch-queue.ts';
import type { Memory } from './memory.ts';
import type { LogPosition } from './store.ts';

/** From the quickest to the least wanted. */
const SOURCES = ['memory', 'redis', 'loader', 'stale'] as const;

/** `stale` is an entry that has expired but was not invalidated, served because its loader failed or hangs. */
export type ReadSource = (typeof SOURCES)[number];

export interface Read<Value = unknown> {
  value: Value;
  source: ReadSource;
}

type Soon = Read | Promise<Read>;

/** The source to report for an answer made of several reads. */
export function worstSource(reads: readonly Read[]): ReadSource {
  let worst: ReadSource = 'memory';
  for (const { source } of reads) {
    if (source !== worst && SOURCES.indexOf(source) > SOURCES.indexOf(worst)) worst = source;
  }
  return worst;
}

const STALE_AFTER_MS = 250;
/** An entry past `maxAgeMs` may well be wrong, so it stands in for a load that hangs, but not for a slow one. */
const OVERAGE_STALE_AFTER_MS = 2000;
const RETRY_REFRESH_MS = 1000;
/** Well within the window, so that a pass without the log can still use a query of a moment ago. */
const SHARE_PASS_MS = 20;
/** A read shares a pass that is under way unless it has waited for Redis this much longer, and so has less time left. */
const SHARE_WAIT_MS = 5;

/** One look at all the keys of a batch, and what must still hold for a later read to share it. */
interface Pass extends LogPosition {
  request: ReadRequest;
  fetches: QueuedFetch[];
  read: Read | Promise<Read>;
  maxAgeMs: number;
}

type ReaderParts = { clock: Clock; log: ChangeLog; memory: Memory; ageLimit: AgeLimit; queue: FetchQueue };

/**
 * Decides what a read may be served. It never gives a value from before an invalidation that resolved before the read
 * arrived: whatever it takes, from memory or from a fetch in flight, must pass `ChangeLog.vouchesFor`.
 *
 * @example
 * await reader.read('user:7', load, AS_JSON, false); // { value, source: 'loader' }
 * reader.read('user:7', load, AS_JSON, false); // { value, source: 'memory' }, with no promise
 */
export class Reader {
  readonly counts = { memory: 0, redis: 0, loader: 0, stale: 0, failed: 0 };
  readonly #parts: ReaderParts;

  constructor(parts: ReaderParts) {
    this.#parts = parts;
  }

  /** With `sharesLoad`, `load` is a `BatchLoader`, and the keys that miss in one turn of the event loop share a call of it. */
  read(key: string, load: Loader | BatchLoader, options: ReadOptions, sharesLoad: boolean, arrival?: Arrival): Soon {
    const { clock, log } = this.#parts;
    // 1. Learn whether the mirror of the log can be trusted for this read. Under traffic that takes no wait.
    const arrivedAt = arrival?.at ?? clock.now();
    if (log.isFreshAt(arrivedAt)) return this.#serve(key, load, options, sharesLoad, arrivedAt, true, arrival);
    const waiting = arrival ?? { at: arrivedAt, waitedMs: 0 };
    return this.#awaitLog(waiting).then((trusted) =>
      this.#serve(key, load, options, sharesLoad, arrivedAt, trusted, waiting),
    );
  }

  async #awaitLog(arrival: Arrival): Promise<boolean> {
    const { clock, log } = this.#parts;
    const since = clock.now() - arrival.waitedMs;
    const trusted = await log.becomesFreshFor(arrival.at);
    arrival.waitedMs = Math.max(arrival.waitedMs, clock.now() - since);
    return trusted;
  }

  #serve(
    key: string,
    load: Loader | BatchLoader,
    options: ReadOptions,
    sharesLoad: boolean,
    arrivedAt: number,
    trusted: boolean,
    arrival: Arrival | undefined,
  ): Soon {
    // 2. Serve from memory, and refresh in the background an entry that is near its end.
    const held = this.#parts.memory.get(key, arrivedAt);
    const entry = this.#ifServable(held, arrivedAt, trusted);
    if (!entry || (trusted && this.#takeRefresh(entry, arrivedAt))) {
      // 3. Get the entry from Redis or the loader.
      const waitedMs = arrival?.waitedMs ?? 0;
      const loadKeys = sharesLoad ? (load as BatchLoader) : ofOneKey(load as Loader);
      const request = { load: loadKeys, options, arrivedAt, servesUntil: arrivedAt, trusted, waitedMs, sharesLoad };
      const fetches = this.#parts.queue.join([key], [held], request);
      if (!entry) return this.#awaitKey(fetches, request, arrival);
    }
    entry.readsSinceAudit++;
    this.counts.memory++;
    return { value: entry.value, source: 'memory' };
  }

  /** The steps of `read` for many keys. While the log stands still, reads that arrive close together share one pass. */
  batchReader(keys: readonly string[], load: BatchLoader, options: ReadOptions): (arrival?: Arrival) => Soon {
    const { clock, log, ageLimit } = this.#parts;
    let last: Pass | undefined;

    const serve = (arrivedAt: number, trusted: boolean, arrival: Arrival | undefined): Soon => {
      const { epoch, counter } = log.mirror;
      const { maxAgeMs } = ageLimit;
      const waitedMs = arrival?.waitedMs ?? 0;
      const isUnchanged = last?.epoch === epoch && last.counter === counter && last.maxAgeMs === maxAgeMs;
      if (!last || !isUnchanged || !mayShare(last, arrivedAt, trusted, waitedMs)) {
        const servesUntil = arrivedAt + Math.min(SHARE_PASS_MS, maxAgeMs / 2);
        const request = { load, options, arrivedAt, servesUntil, trusted, waitedMs, sharesLoad: false };
        const { read, fetches } = this.#serveBatch(keys, request);
        last = { read, request, fetches, epoch, counter, maxAgeMs };
        // The next read finds the entries in memory, or tries again.
        if (read instanceof Promise) read.then(forget, forget);
      }
      if (last.read instanceof Promise) return this.#counted(last.read, last.fetches, arrival);
      this.counts.memory++;
      return last.read;
    };
    const forget = (): void => {
      last = undefined;
    };

    return (arrival) => {
      const arrivedAt = arrival?.at ?? clock.now();
      if (log.isFreshAt(arrivedAt)) return serve(arrivedAt, true, arrival);
      const waiting = arrival ?? { at: arrivedAt, waitedMs: 0 };
      return this.#awaitLog(waiting).then((trusted) => serve(arrivedAt, trusted, waiting));
    };
  }

  #serveBatch(keys: readonly string[], request: ReadRequest): Pick<Pass, 'read' | 'fetches'> {
    const { memory, queue } = this.#parts;
    const { servesUntil, trusted } = request;
    const due: Entry[] = [];
    const missing: string[] = [];
    const heldOfMissing: (Entry | undefined)[] = [];
    const entries = keys.map((key) => {
      const held = memory.get(key, servesUntil);
      const entry = this.#ifServable(held, servesUntil, trusted);
      if (entry) {
        if (trusted && this.#takeRefresh(entry, servesUntil)) due.push(entry);
        // The batch is one read, or its many entries would crowd all others out of the audit.
        entry.readsSinceAudit += 1 / keys.length;
      } else {
        missing.push(key);
        heldOfMissing.push(held);
      }
      return entry;
    });
    if (due.length > 0)
      queue.join(
        due.map(({ key }) => key),
        due,
        request,
      );
    if (missing.length === 0)
      return { read: { value: entries.map((entry) => entry?.value), source: 'memory' }, fetches: [] };
    const fetches = queue.join(missing, heldOfMissing, request);
    return { read: this.#awaitBatch(entries, fetches, request), fetches };
  }

  #ifServable(entry: Entry | undefined, arrivedAt: number, trusted: boolean): Entry | undefined {
    const { log, ageLimit } = this.#parts;
    if (!entry || arrivedAt >= ageLimit.expiryOf(entry)) return undefined;
    return log.vouchesFor(entry, arrivedAt, trusted) ? entry : undefined;
  }

  #takeRefresh(entry: Entry, now: number): boolean {
    if (now < this.#parts.ageLimit.refreshTimeOf(entry)) return false;
    entry.retryRefreshAt = now + RETRY_REFRESH_MS;
    return true;
  }

  #awaitKey(fetches: QueuedFetch[], request: ReadRequest, arrival: Arrival | undefined): Promise<Read> {
    const fetch = fetches[0] as QueuedFetch;
    return new Promise((resolve, reject) =>
      this.#watch(fetch, request, (read) => {
        if (arrival) addWait(arrival, request.waitedMs, fetches);
        this.counts[read?.source ?? 'failed']++;
        if (read) resolve(read);
        else reject(fetch.failure?.error);
      }),
    );
  }

  #awaitBatch(entries: (Entry | undefined)[], fetches: QueuedFetch[], request: ReadRequest): Promise<Read> {
    return new Promise((resolve, reject) => {
      const reads = new Array<Read>(fetches.length);
      let awaited = fetches.length;
      for (const [index, fetch] of fetches.entries()) {
        this.#watch(fetch, request, (read) => {
          if (!read) return reject(fetch.failure?.error);
          reads[index] = read;
          if (--awaited > 0) return;
          let next = 0;
          resolve({ value: entries.map((entry) => (entry ?? reads[next++])?.value), source: worstSource(reads) });
        });
      }
    });
  }

  /** 4. If the fetch is slow or fails, an entry that has only expired will do. Calls back once, with no read for a failure. */
  #watch(fetch: QueuedFetch, request: ReadRequest, onRead: (read: Read | undefined) => void): void {
    const { clock, ageLimit } = this.#parts;
    let isServed = false;
    let cancelPatience: (() => void) | undefined;
    const expired = fetch.held && this.#notInvalidated(fetch.key, request);
    if (expired) {
      const patienceMs = ageLimit.admits(expired.queriedAt, clock.now()) ? STALE_AFTER_MS : OVERAGE_STALE_AFTER_MS;
      cancelPatience = clock.after(fetch.queuedAt + patienceMs - clock.now(), () => {
        const stale = this.#staleRead(fetch.key, request);
        isServed = stale !== undefined;
        if (stale) onRead(stale);
      });
    }
    whenOver(fetch, () => {
      cancelPatience?.();
      if (isServed) return;
      const { entry } = fetch;
      onRead(entry ? { value: entry.value, source: entry.source } : this.#staleRead(fetch.key, request));
    });
  }

  #staleRead(key: string, request: ReadRequest): Read | undefined {
    const expired = this.#notInvalidated(key, request);
    return expired && { value: expired.value, source: 'stale' };
  }

  #notInvalidated(key: string, { trusted }: ReadRequest): Entry | undefined {
    const entry = this.#parts.memory.peek(key);
    return trusted && entry && this.#parts.log.mirror.isValid(entry) ? entry : undefined;
  }

  async #counted(pending: Promise<Read>, fetches: QueuedFetch[], arrival: Arrival | undefined): Promise<Read> {
    const waitedMs = arrival?.waitedMs ?? 0;
    try {
      const read = await pending;
      if (arrival) addWait(arrival, waitedMs, fetches);
      this.counts[read.source]++;
      return read;
    } catch (error) {
      this.counts.failed++;
      throw error;
    }
  }
}

function mayShare({ read, request }: Pass, arrivedAt: number, trusted: boolean, waitedMs: number): boolean {
  if (request.trusted !== trusted || arrivedAt > request.servesUntil) return false;
  return waitedMs <= request.waitedMs + SHARE_WAIT_MS || !(read instanceof Promise);
}

/** Waits that run side by side count once. */
function addWait(arrival: Arrival, beforeMs: number, fetches: QueuedFetch[]): void {
  for (const { batch } of fetches) arrival.waitedMs = Math.max(arrival.waitedMs, beforeMs + (batch?.waitedMs ?? 0));
}

function ofOneKey(load: Loader): BatchLoader {
  return async () => [await load()];
}
