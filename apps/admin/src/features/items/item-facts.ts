import { refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Item, ItemStatus } from '@taotao/model';
import { idBatches } from '../../engine/writes/batches.ts';

/** What a row that names an item needs to know of it. */
export type ItemFacts = Pick<Item, 'title' | 'price' | 'status'>;

/** Of those of the items that exist, deleted ones too. */
export async function readItemFacts(db: Database, ids: readonly number[]): Promise<Map<number, ItemFacts>> {
  const facts = new Map<number, ItemFacts>();
  for (const batch of idBatches(ids)) {
    const query = db.selectFrom('tb_item').select(['id', 'title', 'price', 'status']).where('id', 'in', batch);
    for (const row of await query.execute()) facts.set(row.id, row);
  }
  return facts;
}

/** Refuses a field that names an unknown or deleted item. */
export function assertNameable(field: string, id: number, facts: ItemFacts | undefined): asserts facts {
  if (!facts) throw refuse('item-missing', { field, id });
  if (facts.status === ItemStatus.deleted) throw refuse('item-deleted', { field, id, name: facts.title });
}
