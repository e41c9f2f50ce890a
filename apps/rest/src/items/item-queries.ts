import { type Item, type ItemDesc, type ItemParams, ItemStatus } from '@taotao/common';
import { type Database, itemColumns, pageItems } from '@taotao/database';

export interface ItemListQuery {
  cid: number | undefined;
  page: number;
  rows: number;
}

export function loadItem(db: Database, id: number): Promise<Item | undefined> {
  return db
    .selectFrom('tb_item')
    .select(itemColumns)
    .where('id', '=', id)
    .where('status', '!=', ItemStatus.deleted)
    .executeTakeFirst();
}

/** A description or parameter row can outlive its item, and is then not shown. */
function shownItem(db: Database, id: number) {
  return db
    .selectFrom('tb_item')
    .where('tb_item.id', '=', id)
    .where('tb_item.status', '!=', ItemStatus.deleted)
    .limit(1);
}

export function loadItemDesc(db: Database, id: number): Promise<ItemDesc | undefined> {
  return shownItem(db, id)
    .innerJoin('tb_item_desc as d', 'd.item_id', 'tb_item.id')
    .select(['tb_item.id as itemId', 'd.created', 'd.updated', 'd.item_desc as itemDesc'])
    .executeTakeFirst();
}

export function loadItemParams(db: Database, id: number): Promise<ItemParams | undefined> {
  return shownItem(db, id)
    .innerJoin('tb_item_param_item as p', 'p.item_id', 'tb_item.id')
    .select(['p.id', 'tb_item.id as itemId', 'p.created', 'p.updated', 'p.param_data as paramData'])
    .orderBy('p.id')
    .executeTakeFirst();
}

export async function loadItemList(db: Database, query: ItemListQuery): Promise<{ total: number; rows: Item[] }> {
  const { total, ids } = await pageItems(db, { ...query, statuses: [ItemStatus.onSale] });
  if (ids.length === 0) return { total, rows: [] };
  const rows = await db
    .selectFrom('tb_item')
    .select(itemColumns)
    .where('id', 'in', ids)
    .where('status', '=', ItemStatus.onSale)
    .orderBy('id', 'desc')
    .execute();
  return { total, rows };
}
