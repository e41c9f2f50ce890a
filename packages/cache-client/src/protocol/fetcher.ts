import { type Clock, sleepUntil } from '../clock.ts';
import type { EntryKeeper } from './entry-keeper.ts';
import { type Batch, type Fetch, firstOf, ignore, isOver } from './fetch.ts';
import { gather } from './gather.ts';
import { LEASE_MS, type LoadRunner } from './load-runner.ts';
import type { Store } from './store.ts';

/** All that one read may wait for Redis. Just long enough to wait for another process's query of 200 ms. */
const REDIS_BUDGET_MS = 230;
const LEASE_CHECK_MS = 8;

export type FetcherParts = { store: Store; clock: Clock; keeper: EntryKeeper; runner: LoadRunner };

/**
 * Gets entries from Redis, and those that it lacks from their loader. Each entry was valid when it was taken from Redis,
 * or its query began after `start`. Only the loader, the limiter and the guard can make a fetch fail: Redis can only cost time.
 *
 * Most reads of a large catalogue end at step 1, so that step makes no promise.
 */
export class Fetcher {
  readonly #parts: FetcherParts;
  readonly #budgetMs: number;
  readonly #onOver: (fetches: Fetch[]) => void;
  readonly #leaseSoon: (batch: Batch) => void;
  readonly #loadSoon: (batch: Batch) => void;

  /** `onOver` hears of each fetch once, and never before `start` has returned. */
  constructor(parts: FetcherParts, onOver: (fetches: Fetch[]) => void) {
    this.#parts = parts;
    this.#budgetMs = Math.max(REDIS_BUDGET_MS, 2 * parts.store.timeoutMs);
    this.#onOver = onOver;
    this.#leaseSoon = gather(parts.clock, (batches) => void this.#lease(batches));
    this.#loadSoon = gather(parts.clock, (batches) => {
      const fetches = batches.flatMap(({ missing }) => missing);
      void parts.runner.load(fetches).then(() => onOver(fetches));
    });
  }

  /** `waitedMs` is how long their read has waited for Redis already. */
  start(fetches: Fetch[], waitedMs: number, now: number): void {
    const batch: Batch = {
      missing: fetches,
      isWaitingForRedis: true,
      deadline: now + this.#budgetMs - waitedMs,
      cancelDeadline: undefined,
      startedAt: now,
      waitedMs: 0,
    };
    for (const fetch of fetches) fetch.batch = batch;
    this.#lookUp(batch, now);
  }

  /** For a read that joins, and may have less of its budget left. */
  hurry(batch: Batch, waitedMs: number, now: number): void {
    const deadline = now + this.#budgetMs - waitedMs;
    if (!batch.isWaitingForRedis || deadline >= batch.deadline) return;
    batch.deadline = deadline;
    batch.cancelDeadline?.();
    batch.cancelDeadline = undefined;
    this.#watchDeadline(batch, now);
  }

  /** 1. Look in Redis. Without an answer from it, just load. */
  #lookUp(batch: Batch, now: number): void {
    const { missing } = batch;
    if (now >= batch.deadline || !missing.every(mayUseRedis)) return void this.#giveUp(batch);
    this.#watchDeadline(batch, now);
    let awaited = missing.length;
    let isAnswered = true;
    for (const fetch of missing) {
      this.#parts.store.get(fetch.key, (bytes) => {
        if (!batch.isWaitingForRedis) return;
        this.#adopt(fetch, bytes);
        if (bytes === undefined) isAnswered = false;
        if (--awaited > 0) return;
        if (!isAnswered) this.#giveUp(batch);
        else if (this.#dropOver(batch)) this.#leaseSoon(batch);
      });
    }
  }

  /** 2. Ask for the leases, so that one process loads for all, and wait for those that another holds. */
  async #lease(batches: Batch[]): Promise<void> {
    const { store, clock } = this.#parts;
    for (let asking = batches.filter(isWaiting); asking.length > 0; asking = asking.filter(isWaiting)) {
      const askedAt = clock.now();
      for (const batch of asking) this.#watchDeadline(batch, askedAt);
      const keys = asking.map((batch) => firstOf(batch).key);
      const claims = await store.claim(keys, LEASE_MS);
      const now = clock.now();
      const [ours, heldByOthers, needless]: [Batch[], Batch[], string[]] = [[], [], []];
      for (const [index, batch] of asking.entries()) {
        const claim = claims[index];
        if (!claim) {
          this.#giveUp(batch);
        } else if (!batch.isWaitingForRedis || this.#adopt(firstOf(batch), claim.stored)) {
          if (claim.leased) needless.push(keys[index] as string);
          // The holder has stored its entries, so look for the rest again.
          if (batch.isWaitingForRedis && this.#dropOver(batch)) this.#lookUp(batch, now);
        } else {
          const isOurTurn = claim.leased || !firstOf(batch).mayUseRedis || now + LEASE_CHECK_MS >= batch.deadline;
          (isOurTurn ? ours : heldByOthers).push(batch);
        }
      }
      if (needless.length > 0) store.release(needless).catch(ignore);
      if (ours.length > 0) this.#loadUnderLease(ours, now);
      asking = heldByOthers;
      if (asking.length > 0) await sleepUntil(clock, now + LEASE_CHECK_MS);
    }
  }

  /** 3. Load, and share the result. */
  #loadUnderLease(batches: Batch[], now: number): void {
    for (const batch of batches) this.#stopWaiting(batch);
    const fetches = batches.flatMap(({ missing }) => missing);
    const leasedKeys = batches.map((batch) => firstOf(batch).key);
    void this.#parts.runner.loadUnderLease(fetches, leasedKeys, now + this.#budgetMs).then(() => this.#onOver(fetches));
  }

  #giveUp(batch: Batch): void {
    if (!batch.isWaitingForRedis || !this.#dropOver(batch)) return;
    this.#stopWaiting(batch);
    this.#loadSoon(batch);
  }

  /** Call it with each call of Redis. Only one that could outlast the deadline takes a timer. */
  #watchDeadline(batch: Batch, now: number): void {
    const { store, clock } = this.#parts;
    const leftMs = batch.deadline - now;
    if (leftMs < store.timeoutMs + LEASE_CHECK_MS)
      batch.cancelDeadline ??= clock.after(leftMs, () => this.#giveUp(batch));
  }

  #stopWaiting(batch: Batch): void {
    batch.isWaitingForRedis = false;
    batch.waitedMs = this.#parts.clock.now() - batch.startedAt;
    batch.cancelDeadline?.();
  }

  /** Reports the fetches that are over. Gives whether any is still missing. */
  #dropOver(batch: Batch): boolean {
    const { missing } = batch;
    if (missing.every(isOver)) {
      this.#stopWaiting(batch);
      this.#onOver(missing);
      return false;
    }
    if (missing.some(isOver)) {
      batch.missing = missing.filter((fetch) => !isOver(fetch));
      this.#onOver(missing.filter(isOver));
    }
    return true;
  }

  /** Gives whether these bytes end the fetch. */
  #adopt(fetch: Fetch, bytes: Buffer | null | undefined): boolean {
    if (!bytes || !fetch.mayUseRedis) return false;
    try {
      fetch.entry = this.#parts.keeper.adopt(fetch, bytes);
      fetch.stamp = fetch.entry;
    } catch (error) {
      fetch.failure = { error };
    }
    return isOver(fetch);
  }
}

const mayUseRedis = (fetch: Fetch): boolean => fetch.mayUseRedis;
const isWaiting = (batch: Batch): boolean => batch.isWaitingForRedis;
