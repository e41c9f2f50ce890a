import { type ChosenPrices, type ListedPrice, type PriceFilter, refuse } from '@taotao/admin-api';
import { DEFAULT_PAGE_ROWS } from '@taotao/common';
import { type Database, matchesSearch } from '@taotao/database';
import { type Campaign, type Item, item } from '@taotao/model';
import { rowsById } from '../../engine/writes/find-row.ts';
import type { ListQuery, Page } from '../../engine/writes/page-rows.ts';
import { priceOfItem, pricesOf, withItems } from './price-queries.ts';
import { findWarned } from './price-warnings.ts';

/** In ascending order. A campaign has few enough prices to go through them all. */
async function matchingItemIds(db: Database, campaign: Campaign, { search, warning }: PriceFilter): Promise<number[]> {
  const query = db
    .selectFrom('tt_sale_price as sale')
    .select('item_id as itemId')
    .where('campaign_id', '=', campaign.id)
    .$if(Boolean(search?.trim()), (all) =>
      all.leftJoin('tb_item', 'tb_item.id', 'item_id').where(matchesSearch('tb_item.title', 'item_id', search)),
    )
    .orderBy('item_id');
  if (!warning) return (await query.execute()).map(({ itemId }) => itemId);
  const prices = await withItems(db, await query.select('sale.price').execute());
  const findings = (await findWarned(db, campaign, prices)).filter(({ code }) => code === warning);
  const warned = new Set(findings.flatMap((finding) => finding.prices));
  return prices.filter((price) => warned.has(price)).map(({ itemId }) => itemId);
}

export async function listPrices(
  db: Database,
  campaign: Campaign,
  query: PriceFilter & ListQuery,
): Promise<Page<ListedPrice>> {
  const { page = 1, rows = DEFAULT_PAGE_ROWS } = query;
  const matching = await matchingItemIds(db, campaign, query);
  const itemIds = matching.slice((page - 1) * rows, page * rows);
  const items = await rowsById<Item>(db, item, itemIds, { fields: [] });
  const listed = (await pricesOf(db, campaign.id, itemIds)).map(({ id, itemId, price }) => ({
    id,
    ...priceOfItem(itemId, price, items.get(itemId)),
    image: items.get(itemId)?.image ?? null,
  }));
  const findings = await findWarned(db, campaign, listed);
  const codesOf = (row: (typeof listed)[number]): ListedPrice['warnings'] => [
    ...new Set(findings.filter(({ prices }) => prices.includes(row)).map(({ code }) => code)),
  ];
  return { total: matching.length, rows: listed.map((row) => ({ ...row, warnings: codesOf(row) })) };
}

/** The items of those of the campaign's prices that are chosen. */
export async function chosenItemIds(db: Database, campaign: Campaign, chosen: ChosenPrices): Promise<number[]> {
  if (!chosen.ids && !chosen.filter) throw refuse('required', { field: 'ids' });
  const picked = chosen.ids && new Set(chosen.ids);
  const spared = new Set(chosen.except);
  const matching = await matchingItemIds(db, campaign, chosen.filter ?? {});
  return matching.filter((id) => (picked?.has(id) ?? true) && !spared.has(id));
}
