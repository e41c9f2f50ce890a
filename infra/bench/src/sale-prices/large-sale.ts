import { ItemStatus, MAX_SALE_PRICES } from '@taotao/model';
import { sql } from 'kysely';
import { FIRST_ITEM_ID } from '../large-shop.ts';
import type { Stage } from '../stage.ts';

/** A campaign with as many prices as one can hold, on items all over the shop, at 50 to 95% of their list price. */
export interface LargeSale {
  campaignId: number;
  prices: Map<number, { list: number; sale: number }>;
  /** As many items that are on sale at their list price. */
  others: Map<number, number>;
  setMs: number;
}

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function createLargeSale({ db, system, options }: Stage): Promise<LargeSale> {
  const count = Math.min(MAX_SALE_PRICES, Math.floor(options.items / 4));
  const items = await db
    .selectFrom('tb_item')
    .select(['id', 'price'])
    .where('status', '=', ItemStatus.onSale)
    .where('id', '>=', FIRST_ITEM_ID)
    .orderBy(sql`rand(1)`)
    .limit(2 * count)
    .execute();
  const reduced = (list: number, rank: number): number => Math.floor((list * (50 + 5 * (rank % 10))) / 100);
  const prices = new Map(
    items.slice(0, count).map(({ id, price }, rank) => [id, { list: price, sale: reduced(price, rank) }]),
  );
  const { id: campaignId } = (await system.api.post('/campaigns', { name: 'Large sale' })).data;
  const body = { prices: [...prices].map(([itemId, { sale }]) => ({ itemId, price: sale })) };
  const setMs = await msOf(() => system.api.post(`/campaigns/${campaignId}/prices`, body));
  return { campaignId, prices, others: new Map(items.slice(count).map(({ id, price }) => [id, price])), setMs };
}
