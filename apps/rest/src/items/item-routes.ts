import type { Cache } from '@taotao/cache-client';
import {
  DEFAULT_PAGE_ROWS,
  Id,
  ItemBatchQuery,
  ItemListQuery,
  MAX_BATCH_ITEMS,
  Nullable,
  Paged,
  TaotaoResult,
} from '@taotao/common';
import type { Database } from '@taotao/database';
import {
  cachePrefix,
  itemDescription,
  itemParameters,
  JAVA_ITEM_FIELDS,
  PUBLIC_ITEM_FIELDS,
  rowSchema,
  WINDOW,
} from '@taotao/model';
import Type, { type TSchema } from 'typebox';
import { IN_ENVELOPE, type PartRead } from '../reads/part.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';
import { AS_ITEM } from '../sales/priced-item.ts';
import { batchReader } from './item-batches.ts';
import { ItemLists } from './item-lists.ts';
import { idIn, loadItemDesc, loadItemParams, loadItems } from './item-queries.ts';
import type { RowReaders } from './item-rows.ts';

const Item = rowSchema('item', JAVA_ITEM_FIELDS);
export const ListedItem = rowSchema('listed-item', {
  ...PUBLIC_ITEM_FIELDS,
  listPrice: { ...JAVA_ITEM_FIELDS.price, description: 'In fen. Above `price` exactly while a sale runs' },
  saleEndsAt: { ...WINDOW.endAt, description: 'Null outside a sale, and in one that has no end' },
});
const ItemDesc = rowSchema('item-description', itemDescription.fields);
const ItemParams = rowSchema('item-parameters', itemParameters.fields);

type PartReader = (key: string) => PartRead;

export function itemRoutes(route: ReadRoutes, cache: Cache, db: Database, readerOf: RowReaders): void {
  function partRoute(name: string, paths: string[], summary: string, schema: TSchema, read: PartReader): void {
    route({
      paths,
      summary: `${summary}, or null if the item is unknown or deleted`,
      params: Type.Object({ id: Id }),
      answer: TaotaoResult.schema(Nullable(schema)),
      read: ({ id }) => read(`${cachePrefix.item(id)}:${name}`),
    });
  }
  const readItem = cache.keyReader((keys) => loadItems(db, keys.map(idIn)), AS_ITEM);
  // A description can be large, so each has a query of its own.
  const detailReader =
    (load: typeof loadItemDesc): PartReader =>
    (key) =>
      cache.read(key, () => load(db, idIn(key)), IN_ENVELOPE);
  partRoute('base', ['/item/info/:id', '/item/base/:id'], 'An item at its price now', Item, readItem);
  partRoute('desc', ['/item/desc/:id'], 'Its description', ItemDesc, detailReader(loadItemDesc));
  partRoute('param', ['/item/param/:id'], 'Its parameters', ItemParams, detailReader(loadItemParams));

  const lists = new ItemLists(cache, db, readerOf);
  route({
    paths: ['/item/list'],
    summary: 'A page of the items on sale in a category or below it',
    query: ItemListQuery,
    answer: TaotaoResult.schema(Paged(ListedItem)),
    read: (_params, { cid, sort = 'newest', page = 1, rows = DEFAULT_PAGE_ROWS }) =>
      lists.read({ cid, sort, page, rows }),
  });

  const readBatch = batchReader(readerOf);
  route({
    paths: ['/item/batch'],
    summary: 'Items in the order asked, on sale or off sale, with null for one that is unknown or deleted',
    query: ItemBatchQuery,
    answer: TaotaoResult.schema(Type.Array(Nullable(ListedItem), { maxItems: MAX_BATCH_ITEMS })),
    read: (_params, { ids }) => readBatch(ids),
  });
}
