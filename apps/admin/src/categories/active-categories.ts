import { CategoryStatus } from '@taotao/common';
import type { Database } from '@taotao/database';
import { sql } from 'kysely';
import { FieldError } from '../fields/field-error.ts';

export type CategoryTableName = 'tb_content_category' | 'tb_item_cat';

/** An adopted category may have no status. */
export const isActive = sql<boolean>`coalesce(status, ${sql.lit(CategoryStatus.active)}) <> ${sql.lit(CategoryStatus.deleted)}`;

/**
 * Those of the categories that exist and are not deleted. Inside a transaction they stay so until it ends: a deletion
 * waits for the lock, and then sees what was put into them.
 */
export async function activeCategoryIds(
  db: Database,
  table: CategoryTableName,
  ids: Iterable<number>,
): Promise<Set<number>> {
  const wanted = [...new Set(ids)];
  if (wanted.length === 0) return new Set();
  // All columns, since a query that an index covers would lock only that index.
  const rows = await db
    .selectFrom(table)
    .selectAll()
    .where('id', 'in', wanted)
    .where(isActive)
    .modifyEnd(sql`lock in share mode`)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

export async function assertActiveCategories(
  trx: Database,
  table: CategoryTableName,
  field: string,
  ids: number[],
): Promise<void> {
  const active = await activeCategoryIds(trx, table, ids);
  const missing = ids.find((id) => !active.has(id));
  if (missing !== undefined)
    throw new FieldError(field, `must name a category that exists and is not deleted, not ${missing}`);
}

/** Makes writers that must see all of a category's rows, such as to order them, take turns. */
export async function lockCategory(trx: Database, table: CategoryTableName, id: number): Promise<void> {
  await trx.selectFrom(table).select('id').where('id', '=', id).forUpdate().execute();
}
