import {
  DEEP_DISCOUNT_PERCENT,
  MAX_WARNING_EXAMPLES,
  type PriceWarning,
  type PriceWarningCode,
  type SomePrices,
} from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Campaign, ItemStatus } from '@taotao/model';
import { idBatches } from '../../engine/writes/batches.ts';
import type { PriceOfItem } from './price-queries.ts';

type Schedule = Pick<Campaign, 'id' | 'startAt' | 'endAt'>;
type OwnCode = Exclude<PriceWarningCode, 'price-overlap'>;

/** One warning, with all the prices that it is about. */
type Finding = ({ code: OwnCode } | { code: 'price-overlap'; campaignId: number; name: string }) & {
  prices: PriceOfItem[];
};

const APPLIES: Record<OwnCode, (price: PriceOfItem) => boolean> = {
  'zero-price': ({ price }) => price === 0,
  'deep-discount': ({ price, listPrice }) =>
    price > 0 && listPrice !== null && price * 100 < listPrice * (100 - DEEP_DISCOUNT_PERCENT),
  'not-below-list': ({ price, listPrice }) => listPrice !== null && price >= listPrice,
  'item-off-sale': ({ status }) => status !== ItemStatus.onSale,
};

/** The other armed campaigns that run at some moment of this one that is still to come. */
async function runningAlongside(
  db: Database,
  { id, startAt, endAt }: Schedule,
): Promise<Pick<Campaign, 'id' | 'name'>[]> {
  const from = Math.max(startAt ?? 0, Date.now());
  const until = endAt ?? Number.MAX_SAFE_INTEGER;
  if (until <= from) return [];
  return db
    .selectFrom('tt_campaign')
    .select(['id', 'name'])
    .where('id', '!=', id)
    .where('armed', '=', 1)
    .where((eb) => eb('start_at', 'is', null).or('start_at', '<', until))
    .where((eb) => eb('end_at', 'is', null).or('end_at', '>', from))
    .orderBy('id')
    .execute();
}

async function findOverlaps(db: Database, schedule: Schedule, prices: PriceOfItem[]): Promise<Finding[]> {
  const others = await runningAlongside(db, schedule);
  if (others.length === 0) return [];
  const shared = new Map(others.map(({ id }) => [id, new Set<number>()]));
  const query = db
    .selectFrom('tt_sale_price')
    .select(['campaign_id', 'item_id'])
    .where('campaign_id', 'in', [...shared.keys()]);
  for (const batch of idBatches(prices.map(({ itemId }) => itemId))) {
    for (const row of await query.where('item_id', 'in', batch).execute())
      shared.get(row.campaign_id)?.add(row.item_id);
  }
  return others.map(({ id, name }) => ({
    code: 'price-overlap',
    campaignId: id,
    name,
    prices: prices.filter(({ itemId }) => shared.get(id)?.has(itemId)),
  }));
}

export async function findWarned(db: Database, schedule: Schedule, prices: PriceOfItem[]): Promise<Finding[]> {
  if (prices.length === 0) return [];
  const own = Object.entries(APPLIES).map(([code, applies]) => ({
    code: code as OwnCode,
    prices: prices.filter(applies),
  }));
  return [...own, ...(await findOverlaps(db, schedule, prices))].filter((finding) => finding.prices.length > 0);
}

export function someOf(prices: PriceOfItem[]): SomePrices {
  const examples = prices.slice(0, MAX_WARNING_EXAMPLES).map(({ status: _status, ...example }) => example);
  return { count: prices.length, examples };
}

/** What an operator should know before these prices are armed in this campaign. They need not be stored. */
export async function priceWarnings(db: Database, schedule: Schedule, prices: PriceOfItem[]): Promise<PriceWarning[]> {
  return (await findWarned(db, schedule, prices)).map(({ prices, ...warning }) => ({ ...warning, ...someOf(prices) }));
}
