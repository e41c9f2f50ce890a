import { type PriceSetting, type PriceTally, refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Campaign, campaign, type Edit, type SalePrice, salePrice } from '@taotao/model';
import { applyEdits } from '../../engine/writes/apply-edits.ts';
import { batches } from '../../engine/writes/batches.ts';
import type { Change } from '../../engine/writes/change.ts';
import { lockRow } from '../../engine/writes/find-row.ts';
import { UNASSIGNED } from '../../engine/writes/table.ts';
import { vetValue } from '../../engine/writes/vet-fields.ts';
import { assertNameable, readItemFacts } from '../items/item-facts.ts';
import { priceCountOf, pricesOf } from './price-queries.ts';
import { assertRoomFor, nameOf, salePrices } from './sale-price-entity.ts';

export interface PricePlan {
  /** Only those that change something, in the order asked. */
  edits: Edit<SalePrice>[];
  tally: PriceTally;
}

/** What the settings would do to the campaign's prices. Refuses as the save would. `fieldOf` names a setting's item. */
export async function planPrices(
  db: Database,
  holder: Campaign,
  settings: readonly PriceSetting[],
  fieldOf = (index: number): string => `prices.${index}.itemId`,
): Promise<PricePlan> {
  const campaignId = holder.id;
  const itemIds = settings.map(({ itemId }) => itemId);
  const items = await readItemFacts(db, itemIds);
  const stored = new Map((await pricesOf(db, campaignId, itemIds)).map((row) => [row.itemId, row]));
  const seen = new Set<number>();
  const edits: Edit<SalePrice>[] = [];
  for (const [index, { itemId, price }] of settings.entries()) {
    if (seen.has(itemId)) throw refuse('item-repeated', { field: fieldOf(index), id: itemId });
    seen.add(itemId);
    const facts = items.get(itemId);
    const before = stored.get(itemId) ?? null;
    // A mistyped id would otherwise leave the price that was meant to go.
    if (!before && !facts) throw refuse('item-missing', { field: fieldOf(index), id: itemId });
    if (price === (before?.price ?? null)) continue;
    const name = nameOf(itemId, facts?.title, holder.name);
    if (before) before.name = name;
    if (price === null) {
      edits.push({ before, after: null });
      continue;
    }
    assertNameable(fieldOf(index), itemId, facts);
    vetValue('price', salePrice.fields.price, price);
    // The entity's check gives a new row its timing.
    const base = before ?? { id: UNASSIGNED, campaignId, itemId, name, version: 0 };
    edits.push({ before, after: { ...base, price } as SalePrice });
  }
  const added = edits.filter(({ before }) => !before).length;
  const removed = edits.filter(({ after }) => !after).length;
  const priceCount = (await priceCountOf(db, campaignId)) + added - removed;
  if (added > 0) assertRoomFor(priceCount);
  return {
    edits,
    tally: { changed: edits.length, added, updated: edits.length - added - removed, removed, priceCount },
  };
}

export async function applyPriceEdits(change: Change, edits: Edit<SalePrice>[]): Promise<void> {
  for (const batch of batches(edits)) await applyEdits(change, salePrices, batch);
}

export const lockCampaign = (change: Change, id: number): Promise<Campaign> => lockRow<Campaign>(change, campaign, id);

/** Sets or removes any number of a campaign's prices, all or none. */
export async function setSalePrices(
  change: Change,
  campaignId: number,
  settings: readonly PriceSetting[],
): Promise<PriceTally> {
  const { edits, tally } = await planPrices(change.trx, await lockCampaign(change, campaignId), settings);
  await applyPriceEdits(change, edits);
  return tally;
}
