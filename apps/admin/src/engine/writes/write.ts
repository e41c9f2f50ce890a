import { setTimeout } from 'node:timers/promises';
import type { Saved } from '@taotao/admin-api';
import { TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import type { Dependencies } from '../dependencies.ts';
import { enqueue, type OutboxEntry } from '../outbox/outbox-queries.ts';
import { Change, type Intent, type Saver } from './change.ts';
import { type KeyedRequest, once, purgeExpiredKeys } from './idempotency.ts';
import { sparingConnections } from './lock-waits.ts';
import { isDeadlock } from './mysql-errors.ts';

/** Enough for a burst on a server that logs statements, where saves lock the gaps that they read. */
const MAX_ATTEMPTS = 10;
const BACKOFF_MS = 5;

/** Who asks for a write. */
export interface Origin extends Saver {
  requestId: string;
  keyed?: KeyedRequest;
}

/**
 * Every write goes through here. The rows, their revisions and the outbox row commit together, and only then is rest
 * called, so no connection or lock waits on it. `work` runs again after a deadlock or a refused lock.
 */
export async function write<Data>(
  { db, outbox, rest }: Pick<Dependencies, 'db' | 'outbox' | 'rest'>,
  { requestId, keyed, ...saver }: Origin,
  intent: Intent,
  work: (change: Change) => Promise<Data>,
): Promise<Saved<Data>> {
  if (keyed) await purgeExpiredKeys(db);
  const { data, entry, isHidden } = await transact(db, async (trx) => {
    // A repeat has no entry of its own, and so is live once all earlier saves are, the first among them.
    let entry: OutboxEntry | undefined;
    let isHidden = false;
    const data = await once(trx, keyed, async () => {
      const change = new Change(trx, saver, intent);
      const data = await work(change);
      await change.finish();
      entry = await enqueue(trx, change.prefixes.toArray(), requestId);
      isHidden = !entry;
      return data;
    });
    return { data, entry, isHidden };
  });
  const liveness = await outbox.goLive(entry);
  // No CDN holds what shoppers never see, such as a draft.
  const everywhereInSeconds = liveness.live && !isHidden ? rest.everywhereInSeconds : undefined;
  return { ...TaotaoResult.ok(data), ...liveness, everywhereInSeconds };
}

export async function transact<Result>(db: Database, work: (trx: Database) => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      // A check made after taking a lock must see what the lock's last holder committed, not an earlier snapshot.
      const transaction = db.transaction().setIsolationLevel('read committed');
      return await sparingConnections(db, transaction, work);
    } catch (error) {
      if (!isDeadlock(error) || attempt === MAX_ATTEMPTS) throw error;
      await setTimeout(Math.random() * BACKOFF_MS * 2 ** attempt);
    }
  }
}
