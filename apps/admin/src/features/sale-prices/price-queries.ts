import type { ItemSale, PricedItem } from '@taotao/admin-api';
import { type Database, selectInOrder } from '@taotao/database';
import { ItemStatus, type SalePrice, salePrice } from '@taotao/model';
import { idBatches } from '../../engine/writes/batches.ts';
import { type ItemFacts, readItemFacts } from '../items/item-facts.ts';

/** A price, stored or planned, beside what its item is now. An item that is gone from its table counts as deleted. */
export type PriceOfItem = PricedItem & { status: number };

export function priceOfItem(itemId: number, price: number, facts: ItemFacts | undefined): PriceOfItem {
  const { title = null, price: listPrice = null, status = ItemStatus.deleted } = facts ?? {};
  return { itemId, title, listPrice, price, status };
}

export async function withItems(
  db: Database,
  prices: readonly Pick<SalePrice, 'itemId' | 'price'>[],
): Promise<PriceOfItem[]> {
  const facts = await readItemFacts(
    db,
    prices.map(({ itemId }) => itemId),
  );
  return prices.map(({ itemId, price }) => priceOfItem(itemId, price, facts.get(itemId)));
}

/** A campaign's prices, or those for some items. They cannot change while the campaign is locked. */
export async function pricesOf(db: Database, campaignId: number, itemIds?: readonly number[]): Promise<SalePrice[]> {
  const query = selectInOrder(db, salePrice, salePrice.fields).where('campaign_id', '=', campaignId);
  if (!itemIds) return query.execute();
  const rows: SalePrice[] = [];
  for (const batch of idBatches(itemIds)) rows.push(...(await query.where('item_id', 'in', batch).execute()));
  return rows;
}

/** By campaign. One without prices is left out. */
export async function countPrices(db: Database, campaignIds: readonly number[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('tt_sale_price')
    .select(({ fn }) => ['campaign_id', fn.countAll<number>().as('count')])
    .where('campaign_id', 'in', campaignIds)
    .groupBy('campaign_id')
    .execute();
  return new Map(rows.map(({ campaign_id, count }) => [campaign_id, count]));
}

export const priceCountOf = async (db: Database, campaignId: number): Promise<number> =>
  (await countPrices(db, [campaignId])).get(campaignId) ?? 0;

/** The armed prices of these items that have not ended. */
export async function salesOfItems(db: Database, itemIds: number[]): Promise<ItemSale[]> {
  if (itemIds.length === 0) return [];
  return db
    .selectFrom('tt_sale_price as sale')
    .innerJoin('tt_campaign', 'tt_campaign.id', 'sale.campaign_id')
    .select(['item_id as itemId', 'campaign_id as campaignId', 'name', 'price'])
    .select(['sale.start_at as startAt', 'sale.end_at as endAt'])
    .where('item_id', 'in', itemIds)
    .where('sale.armed', '=', 1)
    .where((eb) => eb('sale.end_at', 'is', null).or('sale.end_at', '>', Date.now()))
    .orderBy('sale.start_at')
    .orderBy('price')
    .orderBy('sale.id')
    .execute();
}
