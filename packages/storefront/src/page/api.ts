import type { Category, ItemList, ItemListQuery, ListedItem, Page, ShelfEntry } from '@taotao/client';
import type { Query } from './live/watch.ts';

export type Sort = NonNullable<ItemListQuery['sort']>;

/** One page of one list. */
export interface ListPlace {
  cid: number | null;
  sort: Sort;
  page: number;
}

export interface ItemDetails {
  item: ListedItem | null;
  description: string | null;
  paramData: string | null;
}

/** The content categories that the home page draws. */
export const SLOTS = { banners: 89, ads: 90, news: 91 };
const SHELF_SLOT = 94;
export const ITEMS_PER_PAGE = 20;
export const ON_SALE = 1;

const itemPrefix = (id: number): string => `item:${id}`;

/** The banners, the ads, the news, the menu and the areas, in one request. */
export const pageQuery: Query<Page> = {
  read: (reads) => reads.page({ content: Object.values(SLOTS), menu: true, areas: true }),
  prefixes: () => [...Object.values(SLOTS).map((slot) => `content:${slot}`), 'menu', 'area'],
};

/** `page` can bring shelves too, but then each change of stock would fetch the menu again. */
export const shelfQuery: Query<readonly ShelfEntry[]> = {
  read: (reads) => reads.shelf(SHELF_SLOT),
  prefixes: (entries = []) => [
    `content:${SHELF_SLOT}`,
    // An item that is off sale is not in the answer, so its return is known only by this.
    'item-list:all',
    ...entries.flatMap(({ item }) => (item ? itemPrefix(item.id) : [])),
  ],
};

export const categoriesQuery: Query<readonly Category[]> = {
  read: (reads) => reads.categories(),
  prefixes: () => ['menu'],
};

export function listQuery({ cid, sort, page }: ListPlace): Query<ItemList> {
  return {
    read: (reads) => reads.itemList({ cid: cid ?? undefined, sort, page, rows: ITEMS_PER_PAGE }),
    prefixes: (list) => [
      `item-list:${cid ?? 'all'}`,
      // A sale can bring an item in from another page.
      ...(sort === 'newest' ? [] : ['item-list:sales']),
      ...(list?.rows ?? []).map(({ id }) => itemPrefix(id)),
    ],
  };
}

export function batchQuery(ids: number[]): Query<readonly (ListedItem | null)[]> {
  return { read: (reads) => reads.items(ids), prefixes: () => ids.map(itemPrefix) };
}

export function itemQuery(id: number): Query<ItemDetails> {
  return {
    async read(reads) {
      const [[item = null], description, parameters] = await Promise.all([
        // Unlike `item`, a batch has the list price and the sale's end.
        reads.items([id]),
        reads.itemDescription(id),
        reads.itemParameters(id),
      ]);
      return { item, description: description?.itemDesc ?? null, paramData: parameters?.paramData ?? null };
    },
    prefixes: () => [itemPrefix(id)],
  };
}
