import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { ITEM_SAMPLE } from '../migrations/first-schema.ts';
import type { Database } from '../tables.ts';

// An exact count must visit every row, and the server gives a query one core. So a large count is cut into parts that
// run side by side. The sample, which the server keeps up whoever writes, says where to cut and which index to use.
// It affects only speed: the parts cover every row wherever the cuts fall.

/** How many connections one count may use at once. */
export const PARALLEL_COUNTS = 4;

/** About 30,000 items. A smaller part is not worth its query. */
const MIN_SAMPLES_PER_PART = 16;
/** Reached by 20 million items, or by a mass of identical ones. */
const MAX_SAMPLES = 10_000;

export interface SampledItem {
  id: number;
  cid: number;
  matches: number;
}

/** A value past 2^53 fails the whole query that selects it, and one such row must not fail the reads of others. */
export function isExactNumber(column: string): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} between ${Number.MIN_SAFE_INTEGER} and ${Number.MAX_SAFE_INTEGER}`;
}

/** About one item in `ITEMS_PER_SAMPLE`, in no order. */
export async function readItemSample(db: Database, condition: RawBuilder<SqlBool>): Promise<SampledItem[]> {
  const { rows } = await sql<SampledItem>`
    select id, cid, ${condition} as matches from tb_item force index (${sql.id(ITEM_SAMPLE)})
    where tt_sampled = 1 and ${isExactNumber('id')} and ${isExactNumber('cid')} limit ${MAX_SAMPLES}`.execute(db);
  return rows;
}

/** That value of the sampled items that match, lowest first. */
export async function readSampledValues(
  db: Database,
  value: RawBuilder<unknown>,
  condition: RawBuilder<SqlBool>,
): Promise<number[]> {
  const { rows } = await sql<{ value: number }>`
    select ${value} as value from tb_item force index (${sql.id(ITEM_SAMPLE)})
    where tt_sampled = 1 and ${condition} having ${isExactNumber('value')} limit ${MAX_SAMPLES}`.execute(db);
  return rows.map(({ value }) => value).sort((a, b) => a - b);
}

/** The items that cut a sorted sample into at most `maxParts` equal parts. */
export function evenCuts(sorted: SampledItem[], maxParts: number): SampledItem[] {
  const step = Math.max(MIN_SAMPLES_PER_PART, Math.ceil(sorted.length / maxParts));
  return sorted.filter((_, position) => position > 0 && position % step === 0);
}
