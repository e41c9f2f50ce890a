import { type Effect, type PriceWarning, refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Campaign, campaign, type Edit, MAX_SALE_PRICES, type SalePrice, salePrice, sidesOf } from '@taotao/model';
import { lastStateOf } from '../../engine/history/past-states.ts';
import type { Change } from '../../engine/writes/change.ts';
import { type Entity, isReinsertion } from '../../engine/writes/entity.ts';
import { findRow, readRows } from '../../engine/writes/find-row.ts';
import { insertRows, UNASSIGNED } from '../../engine/writes/table.ts';
import { readItemFacts } from '../items/item-facts.ts';
import { auditPrices } from './audit-sales.ts';
import { priceCountOf, pricesOf, withItems } from './price-queries.ts';
import { priceWarnings } from './price-warnings.ts';

type Timing = Pick<SalePrice, 'armed' | 'startAt' | 'endAt'>;

/** What a campaign writes into each of its prices. */
export const priceTimingOf = ({ armed, startAt, endAt }: Campaign): Timing => ({ armed, startAt, endAt });

function byCampaign<Row>(rows: Row[], campaignOf: (row: Row) => number | null | undefined): [number, Row[]][] {
  const ids = new Set(rows.flatMap((row) => campaignOf(row) ?? []));
  return [...ids].map((id) => [id, rows.filter((row) => campaignOf(row) === id)]);
}

export function assertRoomFor(count: number): void {
  if (count > MAX_SALE_PRICES) throw refuse('too-many-prices', { maximum: MAX_SALE_PRICES, count });
}

/** Names the rows for the history, which outlives items and campaigns. */
export async function namePrices(db: Database, campaignName: string, rows: SalePrice[]): Promise<void> {
  const unnamed = rows.filter(({ name }) => !name);
  const facts = await readItemFacts(
    db,
    unnamed.map(({ itemId }) => itemId),
  );
  for (const row of unnamed) row.name = nameOf(row.itemId, facts.get(row.itemId)?.title, campaignName);
}

export const nameOf = (itemId: number, title: string | undefined, campaignName: string): string =>
  `${title ?? `#${itemId}`} · ${campaignName}`;

/** A price that comes back must not replace one that its item has been given since. */
async function assertNotPricedSince(trx: Database, campaignId: number, returning: SalePrice[]): Promise<void> {
  const [taken] = await withItems(
    trx,
    await pricesOf(
      trx,
      campaignId,
      returning.map(({ itemId }) => itemId),
    ),
  );
  if (taken) throw refuse('price-exists', { field: 'itemId', id: taken.itemId, name: taken.title, campaignId });
}

async function checkInCampaign(change: Change, id: number, edits: Edit<SalePrice>[]): Promise<void> {
  const { trx } = change;
  const [holder] = await readRows<Campaign>(trx, campaign, [id], { lock: true, fields: [] });
  const lastState = holder ?? ((await lastStateOf(trx, campaign, id)) as Campaign | undefined);
  const { name = `#${id}`, armed = false } = lastState ?? {};
  await namePrices(trx, name, edits.flatMap(sidesOf));
  change.atEnd(`audit campaign ${id}`, async () =>
    auditPrices(change, { id, name, armed, priceCount: await priceCountOf(trx, id) }),
  );

  const arriving = edits.flatMap(({ before, after }) => (!before && after) || []);
  if (arriving.length === 0) return;
  if (!holder) throw refuse('campaign-deleted', { field: 'campaignId', id, name: lastState?.name ?? null });
  // An undo or a restore brings the timing of its own day.
  for (const row of arriving) Object.assign(row, priceTimingOf(holder));
  const returning = edits.filter((edit) => isReinsertion(salePrice, edit)).flatMap(sidesOf);
  await assertNotPricedSince(trx, id, returning);
  change.atEnd(`limit campaign ${id}`, async () => assertRoomFor(await priceCountOf(trx, id)));
}

/** The ids of one insert need not be consecutive, so they are read back. */
async function insertPrices(trx: Database, rows: SalePrice[]): Promise<void> {
  const fresh = rows.filter(({ id }) => id === UNASSIGNED);
  await insertRows(
    trx,
    salePrice,
    rows.filter(({ id }) => id !== UNASSIGNED),
  );
  await insertRows(trx, salePrice, fresh);
  for (const [campaignId, ofCampaign] of byCampaign(fresh, (row) => row.campaignId)) {
    const stored = await pricesOf(
      trx,
      campaignId,
      ofCampaign.map(({ itemId }) => itemId),
    );
    const ids = new Map(stored.map(({ itemId, id }) => [itemId, id]));
    for (const row of ofCampaign) row.id = Number(ids.get(row.itemId));
  }
}

async function warnAbout({ trx }: Change, effects: Effect[]): Promise<PriceWarning[]> {
  const warnings: PriceWarning[] = [];
  for (const [campaignId, ofCampaign] of byCampaign(effects, ({ after }) => after?.place)) {
    const ids = new Set(ofCampaign.map(({ entityId }) => entityId));
    const prices = (await pricesOf(trx, campaignId)).filter(({ id }) => ids.has(id));
    const holder = await findRow<Campaign>(trx, campaign, campaignId);
    warnings.push(...(await priceWarnings(trx, holder, await withItems(trx, prices))));
  }
  return warnings;
}

/** Whoever changes a price holds its campaign's lock, and takes that first, as arming does. */
export const salePrices: Entity<SalePrice> = {
  ...salePrice,
  async beforeLock(trx, ids) {
    const holders = await trx
      .selectFrom('tt_sale_price')
      .select('campaign_id')
      .distinct()
      .where('id', 'in', ids)
      .execute();
    await readRows(
      trx,
      campaign,
      holders.map((row) => row.campaign_id),
      { lock: true, fields: [] },
    );
  },
  async check(change, edits) {
    const groups = byCampaign(edits, ({ before, after }) => (after ?? before)?.campaignId);
    for (const [id, ofCampaign] of groups) await checkInCampaign(change, id, ofCampaign);
  },
  insert: insertPrices,
  warnAbout,
};
