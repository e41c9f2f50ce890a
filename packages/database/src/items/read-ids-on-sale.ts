import type { TimeWindow } from '@taotao/common';
import { ItemStatus } from '@taotao/model';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { ITEMS_BY_CATEGORY, ITEMS_BY_STATUS, ITEMS_PER_SAMPLE } from '../migrations/first-schema.ts';
import { ITEMS_BY_CATEGORY_PRICE, ITEMS_BY_PRICE, SALES_BY_ITEM } from '../migrations/steps.ts';
import type { ScheduleScope } from '../queries/schedule-scope.ts';
import type { Database } from '../tables.ts';
import { categorySubtree } from './category-subtree.ts';
import { readSampledValues } from './item-sample.ts';
import { hasWindow } from './read-sales.ts';

const BY_ID = { columns: ['id'], ofShop: ITEMS_BY_STATUS, ofCategory: ITEMS_BY_CATEGORY } as const;
const BY_PRICE = { columns: ['price', 'id'], ofShop: ITEMS_BY_PRICE, ofCategory: ITEMS_BY_CATEGORY_PRICE } as const;

/** Each order is the exact reverse of its pair, ties included, so one index serves both. */
const ORDERS = {
  oldest: { ...BY_ID, falls: false },
  newest: { ...BY_ID, falls: true },
  cheapest: { ...BY_PRICE, falls: false },
  dearest: { ...BY_PRICE, falls: true },
};

export interface IdsQuery extends Pick<ScheduleScope, 'drafts'> {
  /** This category or any below it. */
  cid: number | undefined;
  first: keyof typeof ORDERS;
  offset: number;
  limit: number;
  /** The windows of the sales whose prices an order by price goes by. */
  running?: readonly TimeWindow[];
}

type Sql = RawBuilder<unknown>;

/** A stretch of an order, as a condition on the value that leads it. */
type Stretch = (value: Sql) => Sql;

interface SalePrices {
  /** Of a row of `tb_item`. */
  priceNow: Sql;
  /** The price and id of each item whose sale price lies in the stretch. */
  pricedIn(stretch: Stretch): Sql;
  /** How many more items the order has up to this price than the index of list prices has. */
  movedBefore(cut: number, falls: boolean): Sql;
}

/** Sorting fewer entries than this costs less than another query to count them. */
const WORTH_COUNTING = 8 * ITEMS_PER_SAMPLE;

/**
 * A run of the ids of the items on sale, read on one connection at a time. An id that a number cannot hold is null. The
 * time grows with `offset + limit`, and not with the length of the list.
 */
export async function readIdsOnSale(db: Database, query: IdsQuery): Promise<(number | null)[]> {
  const { cid, first, offset, limit, running = [], drafts } = query;
  const cids = cid === undefined ? undefined : await categorySubtree(db, cid);
  const listed = sql<SqlBool>`(status = ${ItemStatus.onSale} and ${cids ? sql`cid in (${cids})` : true})`;
  const { columns, ofShop, ofCategory, falls } = ORDERS[first];
  const order = sql.raw(columns.map((column) => (falls ? `${column} desc` : column)).join());
  const stored = sql.ref(`tb_item.${columns[0]}`);
  const storedIn = (stretch: Stretch): Sql =>
    sql`from tb_item force index (${sql.id(cids ? ofCategory : ofShop)}) where ${listed} and ${stretch(stored)}`;
  const sales =
    columns[0] === 'price' && running.length > 0 ? salePricesIn(listed, hasWindow(running, { drafts })) : undefined;

  const [isPast, isUpTo] = (falls ? ['<', '>='] : ['>', '<=']).map(sql.raw);
  const between =
    (after?: number, last?: number): Stretch =>
    (value) =>
      sql`${after === undefined ? true : sql`${value} ${isPast} ${after}`}
      and ${last === undefined ? true : sql`${value} ${isUpTo} ${last}`}`;
  async function idsIn(stretch: Stretch, skip: number): Promise<(number | null)[]> {
    const entries = sql`select ${sql.raw(columns.join())} ${storedIn(stretch)}`;
    // An item in a sale leaves its place in the index, and joins at its sale price.
    const all = sales
      ? sql`(${entries} and price = ${sales.priceNow} order by ${order} limit ${skip + limit})
          union all (${sales.pricedIn(stretch)})`
      : entries;
    const { rows } = await sql<{ text: string }>`
      select cast(id as char) as text from (${all} order by ${order} limit ${limit} offset ${skip}) page
      order by ${order}`.execute(db);
    return rows.map(({ text }) => (Number.isSafeInteger(Number(text)) ? Number(text) : null));
  }
  if (!sales && (!cids || cids.length === 1)) return idsIn(between(), offset);

  // No index has several categories or sale prices in order, so entries must be sorted. The sample says how few will do.
  const cuts = await readSampledValues(db, sales?.priceNow ?? stored, listed);
  if (falls) cuts.reverse();
  let after: number | undefined;
  let skip = offset;
  let storedBefore = 0;
  for (let share = 0.75; skip > WORTH_COUNTING; ) {
    const samples = Math.floor((share * skip) / ITEMS_PER_SAMPLE);
    const cut = cuts[Math.min(samples, cuts.length) - 1];
    if (cut === undefined) break;
    const { rows } = await sql<{ count: number; moved: number }>`
      select count(*) as count, ${sales?.movedBefore(cut, falls) ?? 0} as moved ${storedIn(between(after, cut))}`.execute(
      db,
    );
    const { count = 0, moved = 0 } = rows[0] ?? {};
    if (storedBefore + count + moved > offset) {
      // The sample is thin here. With no nearer cut left, the loop ends.
      share *= 0.7;
      continue;
    }
    cuts.splice(0, samples);
    after = cut;
    storedBefore += count;
    skip = offset - storedBefore - moved;
  }
  for (let samples = 1 + Math.ceil((skip + limit) / ITEMS_PER_SAMPLE); ; samples *= 2) {
    const last = cuts[samples - 1];
    const ids = await idsIn(between(after, last), skip);
    if (ids.length === limit || last === undefined) return ids;
  }
}

/** `priceAt` in SQL, for the items that are `listed`. */
function salePricesIn(listed: Sql, isRunning: Sql): SalePrices {
  const priceNow = sql`least(tb_item.price, coalesce((
    select min(sale.price) from tt_sale_price sale force index (${sql.id(SALES_BY_ITEM)})
    where sale.item_id = tb_item.id and ${isRunning}), tb_item.price))`;
  const reduced = sql`from tt_sale_price sale join tb_item on tb_item.id = sale.item_id
    where ${isRunning} and ${listed} and sale.price < tb_item.price`;
  return {
    priceNow,
    pricedIn: (stretch) =>
      sql`select distinct sale.price, tb_item.id ${reduced} and ${stretch(sql`sale.price`)} and sale.price = ${priceNow}`,
    movedBefore: (cut, falls) =>
      falls
        ? sql`-(select count(distinct tb_item.id) ${reduced} and sale.price < ${cut} and tb_item.price >= ${cut})`
        : sql`(select count(distinct tb_item.id) ${reduced} and sale.price <= ${cut} and tb_item.price > ${cut})`,
  };
}
