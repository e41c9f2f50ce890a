import { setTimeout } from 'node:timers/promises';
import { type Database, isDatabaseUnavailable, type Tables } from '@taotao/database';
import { type RawBuilder, sql, type TransactionBuilder } from 'kysely';
import { isLockRefused } from './mysql-errors.ts';

/** Of a pool's connections, how many may be held by writes that wait for their first lock. */
const MAX_WAITING = 3;
/** As long as one statement may take. */
const PATIENCE_MS = 5000;
const MAX_PAUSE_MS = 1000;

const waitingByPool = new WeakMap<Database, number>();
/** Transactions that have not asked for a lock yet, and will not wait for their first. */
const beforeFirstLock = new WeakSet<Database>();

/** Ends a read that locks its rows. */
export function forUpdate(trx: Database): RawBuilder<unknown> {
  return beforeFirstLock.delete(trx) ? sql`for update nowait` : sql`for update`;
}

/** Makes the transactions that lock one name take turns. Its row is made if need be. */
export async function lockName(trx: Database, name: string): Promise<void> {
  await trx.insertInto('tt_lock').values({ name }).onDuplicateKeyUpdate({ name }).execute();
}

/**
 * Runs a transaction so that those that meet a long one, such as an import, do not use up the pool. Its first lock
 * fails at once if it is taken, when there is no work to lose. A few may then queue in MySQL, which is fair on a row
 * that is always busy. The others try again after a pause, holding no connection.
 */
export async function sparingConnections<Result>(
  db: Database,
  transaction: TransactionBuilder<Tables>,
  work: (trx: Database) => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  const countWaiting = (more: number): unknown => waitingByPool.set(db, (waitingByPool.get(db) ?? 0) + more);
  for (let pauseMs = 20; ; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    try {
      return await transaction.execute((trx) => {
        beforeFirstLock.add(trx);
        return work(trx);
      });
    } catch (error) {
      if (!isDatabaseUnavailable(error) || !isLockRefused(error.cause) || Date.now() > deadline) throw error;
    }
    if ((waitingByPool.get(db) ?? 0) < MAX_WAITING) {
      countWaiting(1);
      return transaction.execute(work).finally(() => countWaiting(-1));
    }
    await setTimeout(pauseMs * (0.5 + Math.random()));
  }
}
