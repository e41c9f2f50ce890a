import type { Database } from '../tables.ts';
import { type ItemFilter, itemFilter } from './item-filter.ts';

export interface ItemPageQuery extends ItemFilter {
  /** From 1. */
  page: number;
  rows: number;
}

export interface ItemPage {
  total: number;
  /** Highest first. */
  ids: number[];
}

export async function pageItems(db: Database, query: ItemPageQuery): Promise<ItemPage> {
  const items = db.selectFrom('tb_item').where(await itemFilter(db, query));
  const { total } = await items.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const page = await items
    .select('id')
    .orderBy('id', 'desc')
    .limit(query.rows)
    .offset((query.page - 1) * query.rows)
    .execute();
  return { total, ids: page.map((item) => item.id) };
}
