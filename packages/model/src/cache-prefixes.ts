/** The prefixes that several tables invalidate, or that rest builds keys from. */
export const cachePrefix = {
  everything: '',
  content: (categoryId: number): string => `content:${categoryId}`,
  menu: 'menu',
  /** Under the menu, so that whatever invalidates the menu covers it, in any release. */
  categories: 'menu:categories',
  item: (id: number): string => `item:${id}`,
  /** Every list whole: which items it holds, its total, and what its rows show. */
  itemLists: 'item-list',
  /**
   * Which items a category's lists hold, and how many. An edit names only its own categories: admin adds those above
   * them, and `all`, when it sends the prefix. A further segment, such as an order, is kept for those too.
   */
  listsOf: (cid: number | 'all'): string => `item-list:${cid}`,
  /** The order of those of its lists that go by price. */
  priceOrderOf: (cid: number | 'all'): string => `item-list:${cid}:price`,
  /** When sales run, and with that the order of every list that goes by price. */
  sales: 'item-list:sales',
  /** Which categories there are, and what lies inside what. */
  categoryTree: 'item-list:tree',
  /** Tells listeners that a schedule has changed what lies under `prefix`. It matches no key, so it invalidates nothing. */
  due: (prefix: string): string => `due:${prefix}`,
} as const;

/** A key or prefix as readers outside rest know it: its first two segments, such as `item:5` for `item:5:base`. */
export function publicPrefix(path: string): string {
  return path.replace(/^due:/, '').split(':', 2).join(':');
}

/** `item` for `item:5:base`. */
export function rootOf(path: string): string {
  return path.replace(/:.*/s, '');
}
