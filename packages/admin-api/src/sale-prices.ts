import { EpochMillis, Id, MAX_PAGE_ROWS, Nullable, Paged, PageQuery } from '@taotao/common';
import { item, MAX_SALE_PRICES, salePrice, schemaOf } from '@taotao/model';
import Type, { type Static } from 'typebox';
import { ChosenItems } from './catalogue.ts';
import { MAX_EFFECTS_LISTED } from './dry-run.ts';
import { Exact, IdParams, type Operation, Search } from './operation.ts';
import { Fen, PRICE_WARNING_CODES, PricedItem, PriceWarning, SomePrices } from './price-warnings.ts';

const { minimum, maximum } = salePrice.fields.price;
const NewPrice = Type.With(Fen, { minimum, maximum });
const Count = (description: string): Type.TInteger => Type.Integer({ description });

const PriceSetting = Exact({ itemId: Id, price: Nullable(NewPrice) }, { description: 'A null price removes one' });
export type PriceSetting = Static<typeof PriceSetting>;

const WarningCode = Type.Enum(PRICE_WARNING_CODES);
const PriceFilter = Exact({ search: Search, warning: Type.Optional(WarningCode) });
export type PriceFilter = Static<typeof PriceFilter>;

const ItemIds = Type.Optional(Type.Array(Id, { maxItems: MAX_SALE_PRICES }));
const ChosenPrices = Exact(
  { ids: ItemIds, filter: Type.Optional(PriceFilter), except: ItemIds },
  { description: 'Takes the ids of items, a filter, or both. An empty filter is all', examples: [{ filter: {} }] },
);
export type ChosenPrices = Static<typeof ChosenPrices>;

const PriceRule = Exact(
  {
    ...ChosenItems.properties,
    priced: Type.Optional(ChosenPrices),
    price: Type.Optional(NewPrice),
    percentOfList: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: 99,
        description: 'What shoppers pay: 80 is 8折, and 85 is 8.5折. Rounded down to a fen, but never to 0',
      }),
    ),
    amountOff: Type.Optional(Type.With(Fen, { minimum: 1, maximum })),
    keepExisting: Type.Optional(Type.Boolean({ description: 'Leave alone the items that have a price here already' })),
    skipTooCheap: Type.Optional(
      Type.Boolean({ description: 'Leave out items that cost less than amountOff. Otherwise one refuses the save' }),
    ),
  },
  {
    description:
      'Takes ids, filter, or priced for items that have a price here, and one of price, percentOfList and amountOff',
    examples: [{ filter: { cid: 3 }, percentOfList: 85 }],
  },
);
export type PriceRule = Static<typeof PriceRule>;

const PriceTally = Type.Object(
  {
    changed: Count('Added, updated and removed together'),
    added: Type.Integer(),
    updated: Type.Integer(),
    removed: Type.Integer(),
    priceCount: Count('How many prices the campaign then has'),
  },
  { title: 'PriceTally' },
);
export type PriceTally = Static<typeof PriceTally>;

const RuleOutcome = Type.Object(
  {
    ...PriceTally.properties,
    matched: Count('How many items were chosen'),
    rows: Type.Array(Type.Object({ ...PricedItem.properties, oldPrice: Nullable(Fen) }), {
      description: `The first ${MAX_EFFECTS_LISTED} prices that would be added or updated`,
    }),
    tooCheap: Type.With(SomePrices, {
      description: 'Those that amountOff would take below 0. They are not in the rest',
    }),
    warnings: Type.Array(PriceWarning),
  },
  { title: 'RuleOutcome' },
);
export type RuleOutcome = Static<typeof RuleOutcome>;

const ListedPrice = Type.Object(
  {
    id: Type.With(Id, { description: 'Its entityId in the history' }),
    ...PricedItem.properties,
    image: Nullable(Type.String({ description: "The item's images, separated by commas" })),
    status: Type.Unsafe<number>(schemaOf(item.fields.status)),
    warnings: Type.Array(WarningCode),
  },
  { title: 'ListedPrice' },
);
export type ListedPrice = Static<typeof ListedPrice>;

const ItemSale = Type.Object(
  {
    itemId: Id,
    campaignId: Id,
    name: Type.String({ description: "The campaign's" }),
    price: Fen,
    startAt: Nullable(EpochMillis),
    endAt: Nullable(EpochMillis),
  },
  { title: 'ItemSale' },
);
export type ItemSale = Static<typeof ItemSale>;

const saving = { params: IdParams, data: PriceTally, saves: true } as const;

export const salePriceApi = {
  list: {
    route: 'GET /campaigns/:id/prices',
    summary: "List a campaign's sale prices, by item id",
    params: IdParams,
    query: Type.Object({ ...PriceFilter.properties, ...PageQuery.properties }),
    data: Paged(ListedPrice),
  },
  set: {
    ...saving,
    route: 'POST /campaigns/:id/prices',
    summary: 'Set or remove the sale prices of these items: all or none',
    // Room for the most prices, with the longest ids, even as indented JSON.
    maxBodyBytes: 8 * 1024 * 1024,
    body: Exact(
      { prices: Type.Array(PriceSetting, { maxItems: MAX_SALE_PRICES }) },
      { examples: [{ prices: [{ itemId: salePrice.example.itemId, price: salePrice.example.price }] }] },
    ),
  },
  applyRule: {
    ...saving,
    route: 'POST /campaigns/:id/prices/rule',
    summary: 'Give many items a price, a discount or an amount off: all or none',
    body: PriceRule,
  },
  previewRule: {
    route: 'POST /campaigns/:id/prices/rule/preview',
    summary: 'The prices that a rule would set, and their warnings. Changes nothing',
    role: 'viewer',
    params: IdParams,
    body: PriceRule,
    data: RuleOutcome,
  },
  remove: {
    ...saving,
    route: 'POST /campaigns/:id/prices/delete',
    summary: 'Remove some or all of its sale prices',
    body: ChosenPrices,
  },
  ofItems: {
    route: 'GET /items/sales',
    summary: 'The running and coming sales of some items, in armed campaigns, earliest first',
    query: Type.Object({
      ids: Type.String({
        description: `Up to ${MAX_PAGE_ROWS} item ids, separated by commas`,
        examples: [String(salePrice.example.itemId)],
      }),
    }),
    data: Type.Array(ItemSale),
  },
} as const satisfies Record<string, Operation>;
