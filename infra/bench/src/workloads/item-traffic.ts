import type { LargeShop } from '../large-shop.ts';
import type { Stage } from '../stage.ts';

export const CART_ITEMS = 20;

/** Lua expressions for wrk, in which `n` is the number of the request. Each `index` is one too. */
export function itemTraffic({ options: { items } }: Stage, { itemIdAt }: LargeShop) {
  const idOf = (index: string): string => `${itemIdAt(0)} + ${itemIdAt(1) - itemIdAt(0)} * ((${index}) % ${items})`;
  const anywhere = (): number => Math.floor(Math.random() * items);
  return {
    item: (index: string): string => `string.format('/rest/item/info/%.0f', ${idOf(index)})`,
    /** `indexOf` gets the number of the item among those of all carts. */
    cart(indexOf: (count: string) => string): string {
      const ids = Array.from({ length: CART_ITEMS }, (_, place) => idOf(indexOf(`(n * ${CART_ITEMS} + ${place})`)));
      return `string.format('/rest/item/batch?ids=${ids.map(() => '%.0f')}', ${ids})`;
    },
    /** With exponent 1, by its inverse distribution. */
    zipf: `math.floor(${items + 1} ^ math.random()) - 1`,
    /** A prime stride visits every id before any comes again, by when it has long left memory. */
    inTurn(): (count: string) => string {
      const start = anywhere();
      return (count) => `${start} + ${count} * 7919`;
    },
  };
}
