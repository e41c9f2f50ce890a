import { sql } from 'kysely';
import { ITEMS_BY_CATEGORY } from '../schema/schema.ts';
import type { Database } from '../tables.ts';

/** How many items with these statuses each category holds itself. A category with none is left out. */
export async function countItemsByCategory(db: Database, statuses: readonly number[]): Promise<Map<number, number>> {
  if (statuses.length === 0) return new Map();
  const { rows } = await sql<{ cid: number; count: number }>`
    select cid, count(*) as count from tb_item force index (${sql.id(ITEMS_BY_CATEGORY)})
    where status in (${statuses}) group by cid`.execute(db);
  return new Map(rows.map((row) => [row.cid, row.count]));
}
