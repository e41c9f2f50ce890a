import './menu.css';
import type { VNode } from 'preact';
import { listHref } from '../routes.ts';
import { text } from '../text.ts';
import type { Category } from './categories.ts';

function CategoryLink({ category }: { category: Category }): VNode {
  return <a href={listHref(category.id)}>{category.name}</a>;
}

/** The flyouts are a short cut for a mouse. By touch or keyboard, a root's own page offers the same choices. */
export function Menu({ categories }: { categories: Category[] }): VNode {
  return (
    <nav class="menu panel" aria-label={text.categories}>
      {categories.map((root) => (
        <div class="menu-root" key={root.id}>
          <CategoryLink category={root} />
          {root.children.length > 0 && (
            <dl class="flyout panel">
              {root.children.map((group) => (
                <div key={group.id}>
                  <dt>
                    <CategoryLink category={group} />
                  </dt>
                  <dd>
                    {group.children.map((leaf) => (
                      <CategoryLink key={leaf.id} category={leaf} />
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      ))}
    </nav>
  );
}
