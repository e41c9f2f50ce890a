import { type ChosenItems, type ItemSelection, MAX_BULK_ITEMS, refuse } from '@taotao/admin-api';
import { DEFAULT_PAGE_ROWS } from '@taotao/common';
import { type Database, type ItemFilter, itemFilter, pageItems } from '@taotao/database';
import { type Item, ItemStatus } from '@taotao/model';
import { type ListQuery, type Page, rowsInOrder } from '../../engine/writes/page-rows.ts';
import { items } from './item-entity.ts';

export function filterOf({ cid, status, search }: ItemSelection): ItemFilter {
  return { cid, search, statuses: status === undefined ? [ItemStatus.onSale, ItemStatus.offSale] : [status] };
}

export async function listItems(db: Database, query: ItemSelection & ListQuery): Promise<Page<Item>> {
  const { page = 1, rows = DEFAULT_PAGE_ROWS } = query;
  const { total, ids } = await pageItems(db, { ...filterOf(query), page, rows });
  return { total, rows: await rowsInOrder(db, items, ids) };
}

/** In ascending order, so that two bulk writes lock the rows that they share in the same order. */
export async function selectedIds(
  db: Database,
  { ids, filter, except }: ChosenItems,
  maximum = MAX_BULK_ITEMS,
): Promise<number[]> {
  const spared = new Set(except);
  const isWanted = (id: number): boolean => !spared.has(id);
  if (ids && !filter) return [...new Set(ids)].filter(isWanted).sort((a, b) => a - b);
  if (!filter) throw refuse('required', { field: 'ids' });
  if (ids?.length === 0) return [];
  const rows = await db
    .selectFrom('tb_item')
    .select('id')
    .where(await itemFilter(db, filterOf(filter)))
    .$if(ids !== undefined, (query) => query.where('id', 'in', ids ?? []))
    .orderBy('id')
    .limit(maximum + spared.size + 1)
    .execute();
  const wanted = rows.map(({ id }) => id).filter(isWanted);
  if (wanted.length > maximum) throw refuse('too-many-matches', { field: 'filter', maximum });
  return wanted;
}
