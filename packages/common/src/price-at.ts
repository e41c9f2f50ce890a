import { isVisibleAt, type TimeWindow } from './visibility.ts';

/** An armed campaign's price for one item. */
export interface Sale extends TimeWindow {
  price: number;
}

/** An item's price as shoppers see it. A sale is running exactly when `price` is below `listPrice`. */
export interface ShownPrice {
  price: number;
  listPrice: number;
  /** Null outside a sale, and in one that has no end. */
  saleEndsAt: number | null;
}

const endOf = ({ endAt }: Sale): number => endAt ?? Number.POSITIVE_INFINITY;

/** The lowest running price wins, if it is below the list price. A sale that has not begun leaves no trace. */
export function priceAt(listPrice: number, sales: readonly Sale[], time: number): ShownPrice {
  let best: Sale | undefined;
  for (const sale of sales) {
    if (sale.price >= listPrice || !isVisibleAt(sale, time)) continue;
    if (!best || sale.price < best.price || (sale.price === best.price && endOf(sale) > endOf(best))) best = sale;
  }
  return { price: best?.price ?? listPrice, listPrice, saleEndsAt: best?.endAt ?? null };
}
