import { itemIdOf, type Rows } from './catalogue-rows.ts';
import type { Shape } from './pictures/scenes.ts';
import { PRODUCTS } from './products.ts';

interface Campaign {
  id: number;
  name: string;
  armed: 0 | 1;
  /** Its first and last evening, in days from the load. */
  days: [start: number, end: number];
  /** What each product costs, in per cent of its list price. */
  percent: Partial<Record<Shape, number>>;
}

export const CAMPAIGNS = {
  unarmed: { id: 1, name: '淘淘之夜', armed: 0, days: [7, 9], percent: { watch: 50, headphones: 60, phone: 90 } },
  // Long, since a demo's data is kept.
  running: {
    id: 2,
    name: '当季特惠',
    armed: 1,
    days: [-1, 60],
    percent: { headphones: 75, kettle: 80, camera: 90, lamp: 70, tent: 60, pot: 80, keyboard: 85 },
  },
  coming: { id: 3, name: '说走就走', armed: 1, days: [3, 12], percent: { suitcase: 70, backpack: 80 } },
} satisfies Record<string, Campaign>;

const DAY_MS = 86_400_000;

/** From and to 20:00 in China, some days from `now`. */
export function windowOf(now: number, [start, end]: Campaign['days']): { start_at: number; end_at: number } {
  const evening = (days: number): number => (Math.floor(now / DAY_MS) + days + 0.5) * DAY_MS;
  return { start_at: evening(start), end_at: evening(end) };
}

/** What a campaign writes into each of its entries. */
export function entryOf({ id, armed, days }: Campaign, now: number): Partial<Rows<'tb_content'>[number]> {
  return { campaign_id: id, status: armed ? 'published' : 'draft', ...windowOf(now, days) };
}

export function campaignRows(now: number): Rows<'tt_campaign'> {
  return Object.values(CAMPAIGNS).map(({ id, name, armed, days }) => ({
    id,
    name,
    armed,
    created_at: now,
    updated_at: now,
    ...windowOf(now, days),
  }));
}

/** In whole yuan, and the same for every colour. */
export function salePriceRows(now: number): Rows<'tt_sale_price'> {
  return Object.values<Campaign>(CAMPAIGNS).flatMap(({ id, armed, days, percent }) =>
    PRODUCTS.flatMap(({ shape, colours, fen }) => {
      const share = percent[shape];
      if (share === undefined) return [];
      const sale = { campaign_id: id, armed, price: 100 * Math.floor((fen * share) / 10_000), ...windowOf(now, days) };
      return colours.map((_, variant) => ({ ...sale, item_id: itemIdOf(shape, variant) }));
    }),
  );
}
