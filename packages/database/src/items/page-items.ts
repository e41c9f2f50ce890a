import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../tables.ts';
import { type ItemFilter, itemConditions } from './item-filter.ts';
import { PARALLEL_COUNTS, readItemSample } from './item-sample.ts';
import { planItemScan } from './plan-item-scan.ts';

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

/** The `FROM` and `WHERE` of the matching items in a run of id ranges. */
type ItemsIn = (firstRange: number, lastRange: number) => RawBuilder<unknown>;

/** Counts the matches in each id range, then reads only the ranges that hold the page, so its depth costs nothing. */
export async function pageItems(db: Database, query: ItemPageQuery): Promise<ItemPage> {
  const conditions = await itemConditions(db, query);
  const { index, cuts } = planItemScan(await readItemSample(db, conditions.indexed), conditions);
  const itemsIn: ItemsIn = (firstRange, lastRange) => {
    const [below, lowest] = [cuts[firstRange - 1], cuts[lastRange]];
    return sql`from tb_item force index (${sql.id(index)}) where ${conditions.all}
      and ${below === undefined ? true : sql`id < ${below}`} and ${lowest === undefined ? true : sql`id >= ${lowest}`}`;
  };

  let total = 0;
  const spans = (await countRanges(db, cuts.length + 1, itemsIn)).map((count, range) => {
    total += count;
    return { range, start: total - count, end: total };
  });
  const offset = (query.page - 1) * query.rows;
  const holding = spans.filter(({ start, end }) => start < end && start < offset + query.rows && offset < end);
  const [first, last] = [holding[0], holding.at(-1)];
  if (!first || !last) return { total, ids: [] };

  const { rows } = await sql<{ id: number }>`
    select id ${itemsIn(first.range, last.range)}
    order by id desc limit ${query.rows} offset ${offset - first.start}`.execute(db);
  return { total, ids: rows.map((item) => item.id) };
}

async function countRanges(db: Database, ranges: number, itemsIn: ItemsIn): Promise<number[]> {
  const counts: number[] = [];
  let next = 0;
  async function countSome(): Promise<void> {
    while (next < ranges) {
      const range = next++;
      const { rows } = await sql<{ count: number }>`select count(*) as count ${itemsIn(range, range)}`.execute(db);
      counts[range] = rows[0]?.count ?? 0;
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_COUNTS }, countSome));
  return counts;
}
