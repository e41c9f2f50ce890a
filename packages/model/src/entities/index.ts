import type { TableModel } from '../entity-model.ts';
import { area } from './area.ts';
import { campaign } from './campaign.ts';
import { contentCategory, itemCategory } from './category.ts';
import { content } from './content.ts';
import { item, itemDescription, itemParameters } from './item.ts';
import { paramTemplate } from './param-template.ts';
import { salePrice } from './sale-price.ts';

export * from './area.ts';
export * from './campaign.ts';
export * from './category.ts';
export * from './content.ts';
export * from './item.ts';
export * from './param-template.ts';
export * from './sale-price.ts';

/** An undo takes them in this order, so one that decides the rows of another comes before it. */
export const ENTITIES = [
  campaign,
  content,
  contentCategory,
  item,
  salePrice,
  itemCategory,
  paramTemplate,
  area,
] as const;
export type EntityName = (typeof ENTITIES)[number]['name'];

export const TABLES = [...ENTITIES, itemDescription, itemParameters] as const;

/** The tables that rest reads and caches. */
export const PUBLIC_TABLES: readonly TableModel[] = TABLES.filter(
  ({ cacheRoots }) => Object.keys(cacheRoots).length > 0,
);
