import type { FileOptions } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import type { SalePrice } from '@taotao/model';
import { batches } from '../../../engine/writes/batches.ts';
import { withItems } from '../../sale-prices/price-queries.ts';
import { type Download, exportFile, priceCell } from '../export-file.ts';
import type { OutputCell } from '../sheet.ts';

type Price = Pick<SalePrice, 'itemId' | 'price'>;

/** One query, so that the file shows the campaign at one moment. It takes only what a slow download must hold. */
export function pricesToExport(db: Database, campaignId: number): Promise<Price[]> {
  return db
    .selectFrom('tt_sale_price')
    .select(['item_id as itemId', 'price'])
    .where('campaign_id', '=', campaignId)
    .orderBy('item_id')
    .execute();
}

export function exportPrices(db: Database, campaignId: number, prices: Price[], options: FileOptions): Download {
  async function* pages(): AsyncGenerator<OutputCell[][]> {
    for (const page of batches(prices)) {
      yield (await withItems(db, page)).map(({ itemId, title, listPrice, price }) => [
        itemId,
        title,
        listPrice === null ? null : priceCell(listPrice),
        priceCell(price),
      ]);
    }
  }
  return exportFile(`sale-prices-${campaignId}`, ['id', 'title', 'listPrice', 'salePrice'], pages, options);
}
