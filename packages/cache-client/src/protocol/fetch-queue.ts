import type { AgeLimit } from './age-limit.ts';
import type { ChangeLog } from './change-log.ts';
import type { Entry, ReadRequest } from './entry.ts';
import type { Fetch } from './fetch.ts';
import { Fetcher, type FetcherParts } from './fetcher.ts';
import type { Memory } from './memory.ts';

/** A loader that has kept the next one waiting for this long is taken for lost, or it could block its key for good. */
const LOST_AFTER_MS = 30_000;

/**
 * In V8, a Map's outgrown table points to the next. Once one of them is in the old heap, all later ones follow it there, with the
 * fetches that they held. A copy breaks that chain.
 */
const COPY_AFTER_FINISHES = 256;

export interface QueuedFetch extends Fetch {
  queuedAt: number;
  /** Each is called once the fetch has its entry or its failure. */
  waiters: (() => void)[] | undefined;
  /** The fetch of the same key that starts when this one ends, and the most that any of its reads has waited for Redis. */
  next: { fetch: QueuedFetch; waitedMs: number; cancelTimer: () => void } | undefined;
}

type FetchQueueParts = FetcherParts & { log: ChangeLog; memory: Memory; ageLimit: AgeLimit };

/**
 * Gives each key at most one fetch running and one waiting. A read joins the first if its answer will do, and else the
 * second, whose query has yet to begin. So however often a slow key is invalidated, it takes one load place.
 *
 * @example
 * const [fetch] = queue.join(['user:7'], [memory.peek('user:7')], request);
 * whenOver(fetch, () => fetch.entry);
 */
export class FetchQueue {
  readonly #parts: FetchQueueParts;
  readonly #fetcher: Fetcher;
  #running = new Map<string, QueuedFetch>();
  #finishes = 0;

  constructor(parts: FetchQueueParts) {
    this.#parts = parts;
    this.#fetcher = new Fetcher(parts, (fetches) => this.#finish(fetches as QueuedFetch[]));
  }

  /** The fetch to wait for, for each key. `held` is what memory has for each. Those that can start now share one load. */
  join(keys: readonly string[], held: readonly (Entry | undefined)[], request: ReadRequest): QueuedFetch[] {
    const now = this.#parts.clock.now();
    let starting = 0;
    const fetches = keys.map((key, index) => {
      const running = this.#running.get(key);
      const fetch = running ? this.#joinOrFollow(running, request, now) : newFetch(key, held[index], request, now);
      if (!running) {
        this.#running.set(key, fetch);
        starting++;
      }
      // Only a trusted mirror can vouch for an entry from Redis.
      if (!request.trusted) fetch.mayUseRedis = false;
      fetch.servesUntil = Math.max(fetch.servesUntil, request.servesUntil);
      return fetch;
    });
    if (starting === 0) return fetches;
    const isNew = (fetch: QueuedFetch): boolean => !fetch.batch && this.#running.get(fetch.key) === fetch;
    this.#fetcher.start(
      starting === keys.length ? fetches : [...new Set(fetches.filter(isNew))],
      request.waitedMs,
      now,
    );
    return fetches;
  }

  #joinOrFollow(running: QueuedFetch, request: ReadRequest, now: number): QueuedFetch {
    if (this.#mayJoin(running, request)) {
      if (running.batch) this.#fetcher.hurry(running.batch, request.waitedMs, now);
      return running;
    }
    running.next ??= {
      fetch: newFetch(running.key, this.#parts.memory.peek(running.key), request, now),
      waitedMs: 0,
      cancelTimer: this.#parts.clock.after(LOST_AFTER_MS, () => this.#advance([running])),
    };
    running.next.waitedMs = Math.max(running.next.waitedMs, request.waitedMs);
    return running.next.fetch;
  }

  #mayJoin({ stamp }: Fetch, { servesUntil, trusted }: ReadRequest): boolean {
    const { log, ageLimit } = this.#parts;
    // Its answer will be chosen after this read arrived.
    if (!stamp) return true;
    // Its query has begun, so it takes the tests of any other entry.
    return log.vouchesFor(stamp, servesUntil, trusted) && ageLimit.admits(stamp.queriedAt, servesUntil);
  }

  #finish(fetches: QueuedFetch[]): void {
    this.#advance(fetches);
    this.#finishes += fetches.length;
    if (this.#finishes > COPY_AFTER_FINISHES + this.#running.size) {
      this.#running = new Map(this.#running);
      this.#finishes = 0;
    }
    for (const fetch of fetches) {
      const { waiters } = fetch;
      fetch.waiters = undefined;
      if (waiters) for (const waiter of waiters) waiter();
    }
  }

  /** Starts what waited for these fetches, again with one load for all that have the same loader. */
  #advance(ended: QueuedFetch[]): void {
    const { clock, memory } = this.#parts;
    let batches: Map<unknown, { fetches: QueuedFetch[]; waitedMs: number }> | undefined;
    for (const fetch of ended) {
      if (this.#running.get(fetch.key) !== fetch) continue;
      this.#running.delete(fetch.key);
      if (!fetch.next) continue;
      const { fetch: next, waitedMs, cancelTimer } = fetch.next;
      cancelTimer();
      next.held = memory.peek(next.key);
      this.#running.set(next.key, next);
      // Keys that share their load by themselves each keep a lease of their own.
      const owner = next.request.sharesLoad ? next : next.request.load;
      batches ??= new Map();
      const batch = batches.get(owner) ?? { fetches: [], waitedMs };
      batches.set(owner, batch);
      batch.fetches.push(next);
      batch.waitedMs = Math.max(batch.waitedMs, waitedMs);
    }
    if (batches)
      for (const { fetches, waitedMs } of batches.values()) this.#fetcher.start(fetches, waitedMs, clock.now());
  }
}

export function whenOver(fetch: QueuedFetch, waiter: () => void): void {
  if (fetch.waiters) fetch.waiters.push(waiter);
  else fetch.waiters = [waiter];
}

function newFetch(key: string, held: Entry | undefined, request: ReadRequest, now: number): QueuedFetch {
  return {
    key,
    request,
    held,
    mayUseRedis: true,
    servesUntil: request.servesUntil,
    batch: undefined,
    stamp: undefined,
    entry: undefined,
    failure: undefined,
    queuedAt: now,
    waiters: undefined,
    next: undefined,
  };
}
