import { DEEP_DISCOUNT_PERCENT, type PriceWarning, type PriceWarningCode, type SomePrices } from '@taotao/admin-api';
import type { ReactNode } from 'react';
import { showPrice } from '../entities/price.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { defineMessages, plural, translate, useMessages } from '../i18n/messages.ts';
import './effects.css';

const DEEP = [`Over ${DEEP_DISCOUNT_PERCENT}% off`, `低于 ${(100 - DEEP_DISCOUNT_PERCENT) / 10} 折`] as const;
const items = (count: number): string => plural(count, 'item');
const goods = (count: number): string => `${count.toLocaleString('en')} 件商品`;

/** Each warning in a word or two, for the row of one price. */
export const priceFlags = defineMessages<Record<PriceWarningCode, string>>({
  'zero-price': ['Price of 0', '价格为 0'],
  'deep-discount': DEEP,
  'not-below-list': ['Not below list', '不低于原价'],
  'item-off-sale': ['Off sale', '已下架'],
  'price-overlap': ['Overlap', '活动重叠'],
});

const messages = defineMessages({
  'zero-price': [
    (count: number) => `${items(count)} would be free.`,
    (count: number) => `${goods(count)}的活动价为 0。`,
  ],
  'deep-discount': [
    (count: number) => `${DEEP[0]}: ${items(count)}.`,
    (count: number) => `${goods(count)}${DEEP[1]}。`,
  ],
  'not-below-list': [
    (count: number) => `Not below the list price, so not applied: ${items(count)}.`,
    (count: number) => `${goods(count)}的活动价不低于原价，不会生效。`,
  ],
  'item-off-sale': [
    (count: number) => `Off sale or deleted: ${items(count)}.`,
    (count: number) => `${goods(count)}已下架或已删除。`,
  ],
  'price-overlap': [
    (count: number, name: string) => `Also in “${name}” at the same time: ${items(count)}. The lower price wins.`,
    (count: number, name: string) => `${goods(count)}同时也在“${name}”中，以较低的价格为准。`,
  ],
});

export function describePriceWarning(warning: PriceWarning): string {
  const t = translate(messages);
  return warning.code === 'price-overlap'
    ? t[warning.code](warning.count, warning.name)
    : t[warning.code](warning.count);
}

/** Whether a slip here loses money on each order. */
export function isCostly(code: string): boolean {
  return code === 'zero-price' || code === 'deep-discount';
}

const MOST_EXAMPLES = 3;

export function PriceExamples({ count, examples }: SomePrices): ReactNode {
  const t = useMessages(commonMessages);
  const shown = examples.slice(0, MOST_EXAMPLES);
  return (
    <div className="price-examples">
      {shown.map(({ itemId, title, listPrice, price }) => (
        <div key={itemId}>
          <span className="ellipsis">{title ?? `#${itemId}`}</span>
          <span>
            {listPrice !== null && <>{showPrice(listPrice)} → </>}
            {showPrice(price)}
          </span>
        </div>
      ))}
      {count > shown.length && t.andMore(count - shown.length)}
    </div>
  );
}
