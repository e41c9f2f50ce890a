import { hasWindow, readSaleWindows } from '@taotao/database';
import { prefixesOfSale } from '@taotao/model';
import { sql } from 'kysely';
import { MAX_PER_ROOT } from '../../engine/outbox/prefix-set.ts';
import type { BoundarySource } from '../../engine/schedules/start-announcing.ts';

/** The items for which an armed price started or ended. */
export const saleBoundaries: BoundarySource = async (db, { after, until }) => {
  const isInPeriod = (time: number | null): boolean => time !== null && after < time && time <= until;
  const windows = await readSaleWindows(db, { endedBy: after });
  const passed = windows.filter(({ startAt, endAt }) => isInPeriod(startAt) || isInPeriod(endAt));
  if (passed.length === 0) return [];
  // Any more would be announced as all items.
  const { rows } = await sql<{ id: number }>`
    select distinct item_id as id from tt_sale_price sale where ${hasWindow(passed)} limit ${MAX_PER_ROOT + 1}`.execute(
    db,
  );
  return rows.flatMap(({ id }) => prefixesOfSale(id));
};
