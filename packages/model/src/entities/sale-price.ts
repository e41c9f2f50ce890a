import { cachePrefix } from '../cache-prefixes.ts';
import { ETAG, ID, VERSION, WINDOW } from '../common-fields.ts';
import { type EntityModel, sidesOf } from '../entity-model.ts';
import type { Fields, RowOf } from '../field.ts';
import { JAVA_ITEM_FIELDS } from './item.ts';

export const MAX_SALE_PRICES = 50_000;

const OWNER = { type: 'id', required: true, state: 'place', filter: true } as const;
/** Its campaign writes these into each of its prices, so that readers need not know of campaigns. */
const OF_CAMPAIGN = { readOnly: true, public: true } as const;

const fields = {
  id: ID,
  campaignId: { ...OWNER, column: 'campaign_id', label: ['Campaign', '所属活动'] },
  itemId: { ...OWNER, column: 'item_id', label: ['Item', '商品'] },
  price: {
    column: 'price',
    type: 'price',
    minimum: 0,
    maximum: JAVA_ITEM_FIELDS.price.maximum,
    required: true,
    public: true,
    label: ['Sale price', '活动价'],
  },
  name: {
    column: null,
    type: 'text',
    readOnly: true,
    label: ['Name', '名称'],
    description: "Its item's title and its campaign's name",
  },
  armed: { ...OF_CAMPAIGN, column: 'armed', type: 'boolean', default: false, label: ['Armed', '已启用'] },
  startAt: { ...WINDOW.startAt, ...OF_CAMPAIGN },
  endAt: { ...WINDOW.endAt, ...OF_CAMPAIGN },
  version: VERSION,
  etag: ETAG,
} as const satisfies Fields;

export type SalePrice = RowOf<typeof fields>;

/** What it invalidates that an item gains, loses or changes an armed price. */
export const prefixesOfSale = (itemId: number): string[] => [cachePrefix.item(itemId), cachePrefix.sales];

/** One item's price in one campaign. `priceAt` says when it holds. */
export const salePrice = {
  name: 'sale-price',
  plural: 'sale-prices',
  label: ['Sale price', '活动价'],
  table: 'tt_sale_price',
  key: 'id',
  titleField: 'name',
  fields,
  order: { itemId: 'asc' },
  example: { campaignId: 1, itemId: 100_099, price: 990 },
  showing: ({ armed, campaignId, startAt, endAt, price }) =>
    armed ? { place: campaignId, startAt, endAt, price } : null,
  cacheRoots: { item: 'id', 'item-list': 'any' },
  // Prices that are not armed never leave admin, so editing one invalidates nothing.
  prefixes: (edit) => sidesOf(edit).flatMap(({ armed, itemId }) => (armed ? prefixesOfSale(itemId) : [])),
} as const satisfies EntityModel<SalePrice>;
