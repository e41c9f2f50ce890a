import type { Database } from '@taotao/database';
import type { Entity, Versioned } from '../writes/entity.ts';
import { selectRevisions, sidesOf } from './stored-revisions.ts';

/** A removed row as it last was, or undefined if admin did not remove it. */
export async function lastStateOf<Row extends Versioned>(
  trx: Database,
  entity: Entity<Row>,
  id: number,
): Promise<Row | undefined> {
  const latest = await selectRevisions(trx)
    .where('entity', '=', entity.name)
    .where('entity_id', '=', id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.after_json === null ? (sidesOf<Row>(latest).before as Row) : undefined;
}
