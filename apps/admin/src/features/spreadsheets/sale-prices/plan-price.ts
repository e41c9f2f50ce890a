import { OFFER_COLUMNS } from '@taotao/admin-api';
import { ItemStatus } from '@taotao/model';
import type { ItemFacts } from '../../items/item-facts.ts';
import { formulaOf } from '../../sale-prices/price-rules.ts';
import { type RowCheck, refuseCell } from '../row-check.ts';
import { type Offer, readOffer } from './read-offer.ts';

/** A spreadsheet may round a discount the other way, and shows a percentage to two decimals. */
function comesTo(offer: Offer, listPrice: number, price: number): boolean {
  const slack = 'percentOfList' in offer ? Math.max(1, listPrice / 10_000) : 0;
  return Math.abs(formulaOf(offer)(listPrice) - price) <= slack;
}

/** The first cell that is clear gives the price, and any others must agree with it. */
function priceIn(check: RowCheck, listPrice: number): number | undefined {
  const cells = OFFER_COLUMNS.flatMap((column) => {
    const cell = check.row.cells[column];
    return cell ? { column, offer: readOffer(column, cell) } : [];
  });
  const first = cells.find(({ offer }) => !('problem' in offer));
  const price = first && formulaOf(first.offer as Offer)(listPrice);
  if (first && Number(price) < 0) return refuseCell(check, 'more-than-list-price', first.column, { limit: listPrice });
  for (const { column, offer } of cells) {
    const readings = 'problem' in offer ? offer.guesses : [offer];
    if (price !== undefined && readings) {
      if (!readings.some((reading) => comesTo(reading, listPrice, price)))
        refuseCell(check, 'prices-disagree', column, { limit: price });
    } else if ('problem' in offer) refuseCell(check, offer.problem, column);
  }
  return price;
}

/** The price that the row asks for. An item may keep the `stored` one even if it is deleted or gone. */
export function planPrice(
  check: RowCheck,
  item: ItemFacts | undefined,
  stored: number | undefined,
): number | undefined {
  if (item && item.status !== ItemStatus.deleted) return priceIn(check, item.price);
  const trial: RowCheck = { row: check.row, errors: [] };
  const isKept = stored !== undefined && priceIn(trial, item?.price ?? 0) === stored && trial.errors.length === 0;
  return isKept ? stored : refuseCell(check, item ? 'deleted-item' : 'unknown-item', 'id');
}
