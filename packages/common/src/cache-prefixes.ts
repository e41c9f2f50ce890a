/** What admin invalidates and rest caches under. A prefix covers every key below it, by whole segments. */
export const cachePrefix = {
  everything: '',
  content: (categoryId: number): string => `content:${categoryId}`,
  menu: 'menu',
  item: (id: number): string => `item:${id}`,
  itemLists: 'item-list',
  areas: 'area',
} as const;

export const CACHE_ROOTS: readonly string[] = ['content', 'menu', 'item', 'item-list', 'area'];

/** An item is in lists that no one can enumerate, so its change retires them all. */
export function prefixesOfItem(id: number): string[] {
  return [cachePrefix.item(id), cachePrefix.itemLists];
}

/** A list holds the items below a category too, so the shape of the tree decides it. */
export function prefixesOfItemTree(): string[] {
  return [cachePrefix.menu, cachePrefix.itemLists];
}
