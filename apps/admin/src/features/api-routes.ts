import { areaApi, contentCategoryApi, itemCategoryApi } from '@taotao/admin-api';
import { area } from '@taotao/model';
import { historyRoutes } from '../engine/history/history-routes.ts';
import { resourceRoutes } from '../engine/routes/resource-routes.ts';
import type { Api } from '../engine/routes/route.ts';
import type { Entities } from '../engine/writes/entity.ts';
import { accountRoutes } from './accounts/account-routes.ts';
import { auditRoutes } from './audit/audit-routes.ts';
import { cacheRoutes } from './cache-routes.ts';
import { campaigns } from './campaigns/campaign-entity.ts';
import { campaignRoutes } from './campaigns/campaign-routes.ts';
import { contentCategories, itemCategories } from './categories/category-entity.ts';
import { categoryRoutes } from './categories/category-routes.ts';
import { contents } from './contents/content-entity.ts';
import { contentRoutes } from './contents/content-routes.ts';
import { items } from './items/item-entity.ts';
import { itemRoutes } from './items/item-routes.ts';
import { mediaRoutes } from './media/media-routes.ts';
import { salePrices } from './sale-prices/sale-price-entity.ts';
import { salePriceRoutes } from './sale-prices/sale-price-routes.ts';
import { shopRoutes } from './shop-routes.ts';
import { spreadsheetRoutes } from './spreadsheets/spreadsheet-routes.ts';
import { paramTemplates } from './templates/template-entity.ts';
import { templateRoutes } from './templates/template-routes.ts';

const entities: Entities = {
  area,
  campaign: campaigns,
  content: contents,
  'content-category': contentCategories,
  item: items,
  'item-category': itemCategories,
  'param-template': paramTemplates,
  'sale-price': salePrices,
};

export function apiRoutes(api: Api): void {
  accountRoutes(api);
  auditRoutes(api);
  contentRoutes(api);
  categoryRoutes(api, contentCategoryApi, contentCategories);
  campaignRoutes(api);
  salePriceRoutes(api);
  itemRoutes(api);
  categoryRoutes(api, itemCategoryApi, itemCategories);
  templateRoutes(api);
  resourceRoutes(api, areaApi, area);
  mediaRoutes(api);
  spreadsheetRoutes(api);
  historyRoutes(api, entities);
  cacheRoutes(api);
  shopRoutes(api);
}
