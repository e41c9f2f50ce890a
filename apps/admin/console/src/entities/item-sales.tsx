import { type ItemSale, salePriceApi } from '@taotao/admin-api';
import { priceAt } from '@taotao/common';
import type { Item } from '@taotao/model';
import type { ReactNode } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { useNow } from '../time/use-shop-time.ts';
import { showPrice } from './price.tsx';

/** Gives each of these items' running and coming sales, earliest first. */
export function useItemSales(
  itemIds: (number | null | undefined)[],
): (itemId: number | null | undefined) => ItemSale[] {
  const ids = itemIds.filter(Boolean).join();
  const { data = [] } = useApiQuery(salePriceApi.ofItems, { query: { ids }, enabled: ids !== '' });
  return (id) => data.filter(({ itemId }) => itemId === id);
}

/** What shoppers pay now, and during a sale the list price struck through. */
export function PriceNow({ item, sales }: { item: Pick<Item, 'price'>; sales: ItemSale[] }): ReactNode {
  const { price, listPrice } = priceAt(item.price, sales, useNow());
  if (price === listPrice) return showPrice(price);
  return (
    <span className="price-now">
      <strong>{showPrice(price)}</strong> <s className="row-note">{showPrice(listPrice)}</s>
    </span>
  );
}
