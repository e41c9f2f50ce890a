import type { Liveness, SyncFault } from '@taotao/admin-api';
import { type Database, isDatabaseReadOnly, type ServerWatch, serverWatchOf } from '@taotao/database';
import { cachePrefix } from '@taotao/model';
import type { Logger } from '@taotao/service';
import { addListsAbove } from './add-lists-above.ts';
import type { SyncMetrics } from './outbox-metrics.ts';
import { allEntryIds, type OutboxEntry, oldestEntries, parsePrefixes, removeEntries } from './outbox-queries.ts';
import { PrefixSet } from './prefix-set.ts';
import { type RestClient, RestError } from './rest-client.ts';

/** More entries than this are a backlog, which is quicker to clear by invalidating everything once. */
export const OUTBOX_BATCH = 500;

interface Delivery {
  synced: Promise<boolean>;
  /** Resolves once the entries are removed, or left for another try. */
  finished: Promise<void>;
}

interface Waiting extends OutboxEntry {
  /** This process's attempt at it, if one is under way. */
  delivery?: Delivery;
}

interface OutboxParts {
  db: Database;
  rest: RestClient;
  logger: Logger;
  metrics: SyncMetrics;
  /** Given prefixes that have gone live. No save waits for it, but they are delivered again unless it resolves. */
  onLive(prefixes: string[]): Promise<void>;
}

/**
 * Delivers outbox entries to rest and then removes them. Admin processes need no claims among themselves, since a
 * duplicate sync is harmless; within one process an entry is not sent twice at once.
 */
export class Outbox {
  readonly #db: Database;
  readonly #watch: ServerWatch;
  readonly #rest: RestClient;
  readonly #logger: Logger;
  readonly #metrics: SyncMetrics;
  readonly #onLive: OutboxParts['onLive'];
  readonly #deliveries = new Map<number, Delivery>();
  #fault: SyncFault | null = null;
  #highestSeenId = 0;
  /** The entries that the relay last delivered from a read-only server, which cannot remove them. */
  #unremovable = '';

  constructor(parts: OutboxParts) {
    this.#db = parts.db;
    this.#watch = serverWatchOf(parts.db);
    this.#rest = parts.rest;
    this.#logger = parts.logger;
    this.#metrics = parts.metrics;
    this.#onLive = parts.onLive;
  }

  /** Why this process's last sync failed, if it did. */
  get fault(): SyncFault | null {
    return this.#fault;
  }

  /**
   * Delivers a committed save, which has no entry if it invalidates nothing. It is live only once all earlier entries
   * are too: one of them may have changed the same row, and may name reads that this one does not.
   */
  async goLive(entry: OutboxEntry | undefined): Promise<Liveness> {
    const own = this.#deliver(entry ? [entry] : []);
    const waiting = await this.#readWaiting().catch(() => undefined);
    const earlier = waiting?.filter(({ id }) => !entry || id < entry.id);
    const knowsAll = earlier !== undefined && earlier.length < OUTBOX_BATCH;
    const results = await Promise.all([own, knowsAll && this.#deliver(earlier)]);
    if (results.every(Boolean)) return { live: true };
    const last = entry ?? (knowsAll ? earlier.at(-1) : undefined);
    // With no known entry to wait for, the save is live once the outbox is empty.
    return { live: false, pendingId: last?.id ?? Number.MAX_SAFE_INTEGER };
  }

  /**
   * One round of the relay. It leaves alone what is newer than its last round, which a save in some process is most
   * likely delivering. That needs no agreement between clocks.
   */
  async relay(): Promise<void> {
    const entries = await this.#readWaiting();
    const overdue = entries.filter(({ id }) => id <= this.#highestSeenId);
    this.#highestSeenId = entries.at(-1)?.id ?? 0;
    const unremovable = this.#watch.server?.isWritable ? '' : overdue.map(({ id, requestId }) => id + requestId).join();
    if (unremovable && unremovable === this.#unremovable) return;
    const isSynced = await this.#deliver(overdue);
    this.#unremovable = isSynced ? unremovable : '';
    // Only once rest answers again, so that a long fault costs one batch a round however much piles up.
    if (!isSynced || overdue.length < OUTBOX_BATCH) return;
    await this.#send(await allEntryIds(this.#db), [cachePrefix.everything], 'outbox-backlog').finished;
  }

  async finishDeliveries(): Promise<void> {
    await Promise.all([...this.#deliveries.values()].map(({ finished }) => finished));
  }

  async #readWaiting(): Promise<Waiting[]> {
    // A delivery may finish while the query that still sees its entry is on its way back.
    const underway = new Map(this.#deliveries);
    const entries = await oldestEntries(this.#db, OUTBOX_BATCH);
    return entries.map((entry) => ({ ...entry, delivery: this.#deliveries.get(entry.id) ?? underway.get(entry.id) }));
  }

  async #deliver(entries: Waiting[]): Promise<boolean> {
    const deliveries = entries.flatMap(({ delivery }) => delivery ?? []);
    const unsent = entries.filter(({ delivery }) => !delivery);
    if (unsent[0]) {
      const ids = unsent.map(({ id }) => id);
      const prefixes = new PrefixSet().add(unsent.flatMap((entry) => parsePrefixes(entry.prefixes))).toArray();
      const { requestId } = unsent[0];
      const delivery = this.#send(ids, prefixes, requestId);
      deliveries.push(delivery);
      // rest logs only the id that it is sent, so this line leads from the other saves to their sync.
      const otherRequestIds = [...new Set(unsent.map((entry) => entry.requestId))].slice(1);
      if (otherRequestIds.length > 0 && (await delivery.synced)) {
        this.#logger.info({ requestId, otherRequestIds }, 'several changes went live in one sync');
      }
    }
    return (await Promise.all(deliveries.map(({ synced }) => synced))).every(Boolean);
  }

  #send(ids: number[], prefixes: string[], requestId: string): Delivery {
    const sent = this.#invalidate(prefixes, requestId);
    const finished = sent
      .then((live) => live && this.#onLive(live).then(() => removeEntries(this.#db, ids)))
      .catch((err: unknown) => {
        if (!isDatabaseReadOnly(err)) this.#logger.warn({ err, requestId }, 'a delivered change stays in the outbox');
      })
      .finally(() => {
        for (const id of ids) this.#deliveries.delete(id);
      });
    const delivery = { synced: sent.then(Boolean), finished };
    for (const id of ids) this.#deliveries.set(id, delivery);
    return delivery;
  }

  /** One try, with no entry. Unless it gives true, the caller must try again. */
  async sync(prefixes: string[], requestId: string): Promise<boolean> {
    const live = await this.#invalidate(prefixes, requestId);
    if (!live) return false;
    try {
      await this.#onLive(live);
      return true;
    } catch (err) {
      this.#logger.warn({ err, requestId }, 'a delivered change is sent again');
      return false;
    }
  }

  /** Gives all that rest was told, if it was. Logs when a fault begins and ends, not each of the retries between. */
  async #invalidate(prefixes: string[], requestId: string): Promise<string[] | undefined> {
    const stopTimer = this.#metrics.duration.startTimer();
    // Before any wait: a save has just seen that its server takes writes.
    const { server } = this.#watch;
    try {
      const sent = await addListsAbove(this.#db, prefixes);
      await this.#rest.sync(sent, requestId, server?.isWritable ? server.id : undefined);
      stopTimer();
      if (this.#fault) this.#logger.info({ requestId }, 'changes go live again');
      this.#fault = null;
      return sent;
    } catch (err) {
      const cause = err instanceof RestError ? err.fault : 'rest-error';
      this.#metrics.failures.inc({ cause });
      if (this.#fault !== cause) this.#logger.warn({ err, cause, requestId }, 'changes wait in the outbox');
      this.#fault = cause;
      return undefined;
    }
  }
}
