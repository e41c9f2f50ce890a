import type { PricedItem } from '@taotao/admin-api';
import type { TableColumnType } from 'antd';
import { showPrice } from '../entities/price.tsx';
import { currentLanguage } from '../i18n/language.ts';
import { translate } from '../i18n/messages.ts';
import { describeDiscount } from './discount.ts';
import { messages } from './messages.ts';

/** The list price, the sale price and the discount. They fold into the first column below `size`. */
export function priceColumns<Row extends PricedItem & { oldPrice?: number | null }>(
  size: 'md' | 'lg',
): TableColumnType<Row>[] {
  const t = translate(messages);
  const column: TableColumnType<Row> = { responsive: [size], align: 'right', width: 116 };
  return [
    { ...column, title: t.listPrice, render: (_, { listPrice }) => (listPrice === null ? '—' : showPrice(listPrice)) },
    {
      ...column,
      title: t.salePrice,
      render: (_, { price, oldPrice = null }) => (
        <>
          <strong>{showPrice(price)}</strong>
          {oldPrice !== null && (
            <div className="row-note">
              {t.replaces} {showPrice(oldPrice)}
            </div>
          )}
        </>
      ),
    },
    {
      ...column,
      title: t.discount,
      width: 92,
      render: (_, { price, listPrice }) => describeDiscount(price, listPrice ?? 0, currentLanguage()) ?? '—',
    },
  ];
}
