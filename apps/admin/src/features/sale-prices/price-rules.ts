import {
  type ChosenItems,
  MAX_EFFECTS_LISTED,
  type PriceRule,
  type PriceTally,
  type RuleOutcome,
  refuse,
} from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Campaign, MAX_SALE_PRICES } from '@taotao/model';
import type { Change } from '../../engine/writes/change.ts';
import { assertNameable, readItemFacts } from '../items/item-facts.ts';
import { selectedIds } from '../items/item-queries.ts';
import { chosenItemIds } from './list-prices.ts';
import { type PriceOfItem, priceOfItem, pricesOf } from './price-queries.ts';
import { priceWarnings, someOf } from './price-warnings.ts';
import { applyPriceEdits, lockCampaign, type PricePlan, planPrices } from './set-sale-prices.ts';

/** Rounds down, so that shoppers get at least the discount promised, but makes nothing free. */
function percentOf(listPrice: number, percent: number): number {
  const price = Number((BigInt(listPrice) * BigInt(Math.round(percent * 100))) / 10_000n);
  return Math.max(price, Math.min(listPrice, 1));
}

/** Gives the sale price for a list price. */
export function formulaOf({ price, percentOfList, amountOff }: PriceRule): (listPrice: number) => number {
  if ([price, percentOfList, amountOff].filter((value) => value !== undefined).length !== 1) {
    throw refuse('invalid', { field: 'price', reason: 'or percentOfList or amountOff must be given, and only one' });
  }
  if (percentOfList !== undefined) return (listPrice) => percentOf(listPrice, percentOfList);
  return (listPrice) => price ?? listPrice - Number(amountOff);
}

interface RulePlan extends PricePlan {
  matched: number;
  prices: PriceOfItem[];
  tooCheap: PriceOfItem[];
}

async function itemsOf(db: Database, holder: Campaign, { priced, ...rule }: PriceRule): Promise<ChosenItems> {
  if (!priced) return rule;
  if (rule.ids || rule.filter)
    throw refuse('invalid', { field: 'priced', reason: 'must be given without ids and filter' });
  // The empty filter passes over items that were deleted since they got their price.
  return { ids: await chosenItemIds(db, holder, priced), filter: {}, except: rule.except };
}

async function planRule(db: Database, holder: Campaign, rule: PriceRule): Promise<RulePlan> {
  const formula = formulaOf(rule);
  const field = rule.ids ? 'ids' : 'filter';
  const chosen = await selectedIds(db, await itemsOf(db, holder, rule), MAX_SALE_PRICES);
  const kept = new Set((rule.keepExisting ? await pricesOf(db, holder.id, chosen) : []).map(({ itemId }) => itemId));
  const itemIds = chosen.filter((id) => !kept.has(id));
  const items = await readItemFacts(db, itemIds);
  const all = itemIds.map((id) => {
    const facts = items.get(id);
    assertNameable(field, id, facts);
    return priceOfItem(id, formula(facts.price), facts);
  });
  const prices = all.filter(({ price }) => price >= 0);
  const tooCheap = all.filter(({ price }) => price < 0);
  return { ...(await planPrices(db, holder, prices, () => field)), matched: chosen.length, prices, tooCheap };
}

export async function previewRule(db: Database, holder: Campaign, rule: PriceRule): Promise<RuleOutcome> {
  const { edits, tally, matched, prices, tooCheap } = await planRule(db, holder, rule);
  const oldPrices = new Map(edits.map(({ before, after }) => [after?.itemId, before?.price ?? null]));
  const changing = prices.filter(({ itemId }) => oldPrices.has(itemId));
  const rows = changing
    .slice(0, MAX_EFFECTS_LISTED)
    .map((row) => ({ ...row, oldPrice: oldPrices.get(row.itemId) ?? null }));
  return { ...tally, matched, rows, tooCheap: someOf(tooCheap), warnings: await priceWarnings(db, holder, changing) };
}

export async function applyRule(change: Change, campaignId: number, rule: PriceRule): Promise<PriceTally> {
  const { edits, tally, tooCheap } = await planRule(change.trx, await lockCampaign(change, campaignId), rule);
  const [first] = tooCheap;
  if (first && !rule.skipTooCheap) {
    throw refuse('price-below-zero', {
      field: 'amountOff',
      id: first.itemId,
      name: first.title,
      count: tooCheap.length,
    });
  }
  await applyPriceEdits(change, edits);
  return tally;
}
