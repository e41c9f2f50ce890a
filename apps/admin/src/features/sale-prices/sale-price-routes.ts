import { salePriceApi } from '@taotao/admin-api';
import { parseBatchIds } from '@taotao/common';
import { type Campaign, campaign } from '@taotao/model';
import { type Api, dataRoute, writeRoute } from '../../engine/routes/route.ts';
import { findRow } from '../../engine/writes/find-row.ts';
import { chosenItemIds, listPrices } from './list-prices.ts';
import { salesOfItems } from './price-queries.ts';
import { applyRule, previewRule } from './price-rules.ts';
import { lockCampaign, setSalePrices } from './set-sale-prices.ts';

export function salePriceRoutes(api: Api): void {
  const { db } = api;
  const findCampaign = (id: number): Promise<Campaign> => findRow<Campaign>(db, campaign, id);

  dataRoute(api, salePriceApi.list, async ({ params, query }) => listPrices(db, await findCampaign(params.id), query));
  dataRoute(api, salePriceApi.previewRule, async ({ params, body }) =>
    previewRule(db, await findCampaign(params.id), body),
  );
  dataRoute(api, salePriceApi.ofItems, ({ query }) => salesOfItems(db, parseBatchIds(query.ids)));

  writeRoute(api, salePriceApi.set, 'update', (change, { params, body }) =>
    setSalePrices(change, params.id, body.prices),
  );
  writeRoute(api, salePriceApi.applyRule, 'update', (change, { params, body }) => applyRule(change, params.id, body));
  writeRoute(api, salePriceApi.remove, 'delete', async (change, { params, body }) => {
    const itemIds = await chosenItemIds(change.trx, await lockCampaign(change, params.id), body);
    return setSalePrices(
      change,
      params.id,
      itemIds.map((itemId) => ({ itemId, price: null })),
    );
  });
}
