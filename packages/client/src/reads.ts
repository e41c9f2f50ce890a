import type {
  Area,
  Category,
  Content,
  Item,
  ItemDescription,
  ItemList,
  ItemParameters,
  ListedItem,
  MenuNode,
  Page,
  ShelfEntry,
} from './answers.ts';

export interface ItemListQuery {
  /** A category, with those below it. The whole shop by default. */
  cid?: number | undefined;
  /** From 1. */
  page?: number | undefined;
  /** 30 by default, and at most 100. */
  rows?: number | undefined;
  sort?: 'newest' | 'price' | '-price' | undefined;
}

export interface PageQuery {
  /** Up to 50 slots. */
  content?: readonly number[];
  /** Up to 50 slots, as shelves. */
  shelf?: readonly number[];
  menu?: boolean;
  areas?: boolean;
}

/** Each rejects with a `TaotaoError` if rest refuses it or cannot be reached. */
export interface Reads {
  /** A slot's entries that are published and inside their time window. */
  contents(slot: number): Promise<readonly Content[]>;
  /** Those entries, each with its item. One whose item is not on sale is left out. */
  shelf(slot: number): Promise<readonly ShelfEntry[]>;
  /** Null if the item is unknown or deleted. `price` is the price now: `items` also gives the list price. */
  item(id: number): Promise<Item | null>;
  itemDescription(id: number): Promise<ItemDescription | null>;
  itemParameters(id: number): Promise<ItemParameters | null>;
  /** Up to 100 items in the order asked, with null for one that is unknown or deleted. */
  items(ids: readonly number[]): Promise<readonly (ListedItem | null)[]>;
  /** A page of the items on sale. */
  itemList(query?: ItemListQuery): Promise<ItemList>;
  categories(): Promise<readonly Category[]>;
  menu(): Promise<readonly MenuNode[]>;
  areas(): Promise<readonly Area[]>;
  /** Slots, shelves, the menu and the areas in one request. */
  page(query: PageQuery): Promise<Page>;
}

const numbers = (ids: readonly number[]): string => ids.map(Number).join();

/** `get` gives the `data` of a path under `/rest/`. Ids pass through `Number`, so that text in their place picks no other path. */
export function readsBy(get: (path: string) => Promise<unknown>): Reads {
  const read = get as (path: string) => Promise<never>;
  return {
    contents: (slot) => read(`content/list/${Number(slot)}`),
    shelf: (slot) => read(`shelf/${Number(slot)}`),
    item: (id) => read(`item/info/${Number(id)}`),
    itemDescription: (id) => read(`item/desc/${Number(id)}`),
    itemParameters: (id) => read(`item/param/${Number(id)}`),
    items: (ids) => (ids.length === 0 ? Promise.resolve([]) : read(`item/batch?ids=${numbers(ids)}`)),
    itemList({ cid, page = 1, rows, sort } = {}) {
      let path = `item/list?page=${Number(page)}`;
      if (cid !== undefined) path += `&cid=${Number(cid)}`;
      if (rows !== undefined) path += `&rows=${Number(rows)}`;
      return read(sort === undefined ? path : `${path}&sort=${encodeURIComponent(sort)}`);
    },
    categories: () => read('category/list'),
    menu: () => read('itemcat/all'),
    areas: () => read('area/list'),
    page: ({ content = [], shelf = [], menu = false, areas = false }) =>
      read(`page?content=${numbers(content)}&shelf=${numbers(shelf)}&menu=${Number(menu)}&areas=${Number(areas)}`),
  };
}
