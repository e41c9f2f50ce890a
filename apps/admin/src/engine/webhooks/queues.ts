import { JsonUtils } from '@taotao/common';
import { type Database, SERVER_NOW, type WebhookTable } from '@taotao/database';
import { cachePrefix } from '@taotao/model';
import type { Selectable } from 'kysely';
import { parsePrefixes } from '../outbox/outbox-queries.ts';
import { PrefixSet } from '../outbox/prefix-set.ts';

/** A receiver's one row, and the server's clock when it was read. */
export type Queue = Selectable<WebhookTable> & { now: number };

const selectQueues = (db: Database) => db.selectFrom('tt_webhook').selectAll().select(SERVER_NOW.as('now'));

export function readQueues(db: Database): Promise<Queue[]> {
  return selectQueues(db).execute();
}

/** A receiver without a row may have missed anything, so it is told of everything first. */
export async function openQueue(db: Database, receiver: string): Promise<Queue> {
  const query = selectQueues(db).where('receiver', '=', receiver);
  const queue = await query.executeTakeFirst();
  if (queue) return queue;
  const waiting = JsonUtils.objectToJson([cachePrefix.everything]);
  await db.insertInto('tt_webhook').ignore().values({ receiver, waiting, waiting_since: SERVER_NOW }).execute();
  return query.executeTakeFirstOrThrow();
}

export async function removeOtherQueues(db: Database, receivers: string[]): Promise<void> {
  await db.deleteFrom('tt_webhook').where('receiver', 'not in', receivers).execute();
}

/**
 * Stores what `edit` gives, and runs it again if the row changed meanwhile. No lock outlasts a statement, so a frozen
 * process holds up no other. It gives the new row, or undefined if `edit` did.
 */
export async function editQueue(
  db: Database,
  read: Queue,
  edit: (queue: Queue) => Partial<Selectable<WebhookTable>> | undefined,
): Promise<Queue | undefined> {
  const changes = edit(read);
  if (!changes) return undefined;
  const version = read.version + 1;
  const { numUpdatedRows } = await db
    .updateTable('tt_webhook')
    .set({ ...changes, version })
    .where('receiver', '=', read.receiver)
    .where('version', '=', read.version)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return { ...read, ...changes, version };
  const current = await selectQueues(db).where('receiver', '=', read.receiver).executeTakeFirst();
  return current && editQueue(db, current, edit);
}

export function waitingIn({ waiting }: Queue): string[] {
  return waiting === null ? [] : parsePrefixes(waiting);
}

/** To every row, so that a receiver misses nothing while it is being added to one process after another. */
export async function addToQueues(db: Database, prefixes: string[]): Promise<void> {
  for (const read of await readQueues(db)) {
    await editQueue(db, read, (queue) => {
      const waiting = JsonUtils.objectToJson(new PrefixSet().add(waitingIn(queue)).add(prefixes).toArray());
      return waiting === queue.waiting ? undefined : { waiting, waiting_since: queue.waiting_since ?? queue.now };
    });
  }
}
