import type { Database } from '@taotao/database';
import type { Content, Edit } from '@taotao/model';
import type { Change } from '../../engine/writes/change.ts';
import { isRevert, rowsAltering } from '../../engine/writes/entity.ts';
import { assertNameable, type ItemFacts, readItemFacts } from '../items/item-facts.ts';

/** Gives each entry its item's title. */
export async function addItemTitles(db: Database, entries: Content[]): Promise<Map<number, ItemFacts>> {
  const items = await readItemFacts(db, [...new Set(entries.flatMap(({ itemId }) => itemId ?? []))]);
  for (const entry of entries)
    entry.itemTitle = entry.itemId === null ? null : (items.get(entry.itemId)?.title ?? null);
  return items;
}

/** What is copied or brought back may name an item that has been deleted since: a shelf leaves that entry out. */
export async function checkItems(change: Change, edits: Edit<Content>[]): Promise<void> {
  const entries = rowsAltering(edits, 'itemId');
  const items = await addItemTitles(change.trx, entries);
  if (change.action === 'duplicate' || isRevert(change)) return;
  for (const { itemId } of entries) if (itemId !== null) assertNameable('itemId', itemId, items.get(itemId));
}
