import type { MenuEntry } from '../api.ts';
import { textOf } from '../html.tsx';

export interface Category {
  id: number;
  name: string;
  children: Category[];
}

/** Turns the menu, whose format was made for the original portal's script, into a plain tree. */
export function categoriesOf(menu: MenuEntry[]): Category[] {
  return menu.map((entry) => {
    // A `|` inside a name is escaped, so a leaf splits in two.
    const [url = '', html = ''] = typeof entry === 'string' ? entry.split('|') : [entry.u, entry.n];
    return {
      id: Number(/\d+/.exec(url)),
      name: textOf(html),
      children: typeof entry === 'string' ? [] : categoriesOf(entry.i),
    };
  });
}

/** From a root down to the category, or empty if the menu does not hold it. */
export function pathTo(categories: Category[], id: number | null): Category[] {
  for (const category of categories) {
    const below = pathTo(category.children, id);
    if (category.id === id || below.length > 0) return [category, ...below];
  }
  return [];
}
