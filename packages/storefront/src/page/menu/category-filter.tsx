import type { VNode } from 'preact';
import { listHref } from '../routes.ts';
import { text } from '../text.ts';
import type { Category } from './categories.ts';

/** A row of choices for the roots, and one for the children of each category on the path. */
export function CategoryFilter({ categories, path }: { categories: Category[]; path: Category[] }): VNode {
  const levels = [{ id: null, children: categories }, ...path].filter((level) => level.children.length > 0);
  return (
    <nav class="category-filter panel" aria-label={text.categories}>
      {levels.map((level, depth) => (
        <div key={level.id}>
          <a class="chip" href={listHref(level.id)} aria-current={!path[depth]}>
            {text.all}
          </a>
          {level.children.map((child) => (
            <a class="chip" key={child.id} href={listHref(child.id)} aria-current={child === path[depth]}>
              {child.name}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
