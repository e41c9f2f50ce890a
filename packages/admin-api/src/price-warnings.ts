import { Id, Nullable } from '@taotao/common';
import Type, { type Static } from 'typebox';

export const MAX_WARNING_EXAMPLES = 5;
/** A discount of more than this is more likely a slip than a bargain. */
export const DEEP_DISCOUNT_PERCENT = 70;

const OF_ONE_PRICE = ['zero-price', 'deep-discount', 'not-below-list', 'item-off-sale'] as const;
export const PRICE_WARNING_CODES = [...OF_ONE_PRICE, 'price-overlap'] as const;
export type PriceWarningCode = (typeof PRICE_WARNING_CODES)[number];

export const Fen = Type.Integer({ description: 'In fen' });

export const PricedItem = Type.Object(
  { itemId: Id, title: Nullable(Type.String()), listPrice: Nullable(Fen), price: Fen },
  { title: 'PricedItem', description: 'The title and list price are null if the item is no longer in the database' },
);
export type PricedItem = Static<typeof PricedItem>;

export const SomePrices = Type.Object({
  count: Type.Integer(),
  examples: Type.Array(PricedItem, { description: `The first ${MAX_WARNING_EXAMPLES}` }),
});
export type SomePrices = Static<typeof SomePrices>;

export const PriceWarning = Type.Union([
  Type.Object({ code: Type.Enum(OF_ONE_PRICE), ...SomePrices.properties }),
  Type.Object(
    { code: Type.Literal('price-overlap'), campaignId: Id, name: Type.String(), ...SomePrices.properties },
    { description: 'One for each other armed campaign that has prices for the same items at the same time' },
  ),
]);
export type PriceWarning = Static<typeof PriceWarning>;
