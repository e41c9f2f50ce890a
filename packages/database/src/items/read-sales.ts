import type { Sale, TimeWindow } from '@taotao/common';
import { type Fields, ItemStatus, item, type JAVA_ITEM_FIELDS, type RowOf } from '@taotao/model';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { SALES_BY_WINDOW } from '../migrations/steps.ts';
import { isPublished, notEnded, type ScheduleScope } from '../queries/schedule-scope.ts';
import { selectFields } from '../queries/select-fields.ts';
import type { Database } from '../tables.ts';

type ItemFields = Fields & typeof JAVA_ITEM_FIELDS;

/** An item at its list price, with the sale prices below that. */
export interface ItemWithSales<Item = RowOf<typeof JAVA_ITEM_FIELDS>> {
  item: Item;
  sales: Sale[];
}

/** A condition on `tt_sale_price` under the name `sale`. */
export function isSaleIn(scope: ScheduleScope): RawBuilder<SqlBool> {
  // Both values are named, so that the index on windows serves a preview too.
  const flags = scope.drafts ? sql`0, 1` : sql`1`;
  return sql`(sale.armed in (${flags}) and ${isPublished(sql`sale.armed = 1`, scope)} and ${notEnded(scope)})`;
}

/** For each id, its item: null if that is deleted, and undefined if it is unknown. One query, so the prices are those of one moment. */
export async function readItemsWithSales<F extends ItemFields>(
  db: Database,
  fields: F,
  ids: readonly number[],
  scope: ScheduleScope,
): Promise<(ItemWithSales<RowOf<F>> | null | undefined)[]> {
  if (ids.length === 0) return [];
  const rows = await selectFields(db, item, fields as ItemFields)
    .leftJoin('tt_sale_price as sale', (join) =>
      join.onRef('sale.item_id', '=', 'tb_item.id').onRef('sale.price', '<', 'tb_item.price').on(isSaleIn(scope)),
    )
    .select(['sale.price as salePrice', 'sale.start_at as startAt', 'sale.end_at as endAt', 'sale.id as saleId'])
    .where('tb_item.id', 'in', ids)
    .execute();
  const found = new Map<number, ItemWithSales<RowOf<F>> | null>();
  const names = Object.keys(rows[0] ?? {}).filter((name) => name in fields);
  // In a fixed order, so that the same sales give the same JSON.
  if (rows.length > 1) rows.sort((a, b) => Number(a.saleId) - Number(b.saleId));
  for (const row of rows) {
    const { id, status, salePrice: price, startAt, endAt } = row;
    if (!found.has(id)) found.set(id, status === ItemStatus.deleted ? null : { item: pick(row, names), sales: [] });
    if (price !== null) found.get(id)?.sales.push({ price, startAt, endAt });
  }
  return ids.map((id) => found.get(id));
}

/** Several times as quick as a rest pattern. */
function pick<Picked>(row: Record<string, unknown>, names: string[]): Picked {
  const picked: Record<string, unknown> = {};
  for (const name of names) picked[name] = row[name];
  return picked as Picked;
}

/** The distinct windows of the sale prices. It jumps from one to the next in an index, however many prices each has. */
export async function readSaleWindows(db: Database, scope: ScheduleScope): Promise<TimeWindow[]> {
  const { rows } = await sql<TimeWindow>`
    select start_at as startAt, end_at as endAt from tt_sale_price sale force index (${sql.id(SALES_BY_WINDOW)})
    where ${isSaleIn(scope)} group by armed, end_at, start_at order by armed, end_at, start_at`.execute(db);
  return rows;
}

/** A condition on `sale`: that it is in the scope, and has one of these windows. */
export function hasWindow(windows: readonly TimeWindow[], scope: ScheduleScope = {}): RawBuilder<SqlBool> {
  const each = windows.map(({ startAt, endAt }) => sql`(sale.end_at <=> ${endAt} and sale.start_at <=> ${startAt})`);
  return sql`(${isSaleIn(scope)} and (${sql.join(each, sql` or `)}))`;
}
