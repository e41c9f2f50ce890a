import { type Expression, type SqlBool, sql } from 'kysely';
import type { Database } from '../tables.ts';
import { categorySubtree } from './category-subtree.ts';

export interface ItemFilter {
  /** This category or any below it. */
  cid?: number;
  statuses: readonly number[];
  /** Text inside the title, or a whole id. */
  search?: string;
}

/** A condition on `tb_item`, for `where`. */
export async function itemFilter(db: Database, { cid, statuses, search }: ItemFilter): Promise<Expression<SqlBool>> {
  if (statuses.length === 0) return sql<SqlBool>`false`;
  const conditions = [sql`tb_item.status in (${statuses})`];
  if (cid !== undefined) conditions.push(sql`tb_item.cid in (${await categorySubtree(db, cid)})`);
  const text = search?.trim();
  if (text) {
    const id = /^\d{1,16}$/.test(text) ? Number(text) : -1;
    conditions.push(sql`(tb_item.title like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`} or tb_item.id = ${id})`);
  }
  return sql<SqlBool>`(${sql.join(conditions, sql` and `)})`;
}
