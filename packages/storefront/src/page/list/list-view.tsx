import type { VNode } from 'preact';
import { type Category, pathTo } from '../menu/categories.ts';
import { CategoryFilter } from '../menu/category-filter.tsx';
import { text } from '../text.ts';
import { useTitle } from '../use-title.ts';
import { ItemGrid } from './item-grid.tsx';

interface ListViewProps {
  categories: Category[];
  cid: number | null;
  page: number;
}

export function ListView({ categories, cid, page }: ListViewProps): VNode {
  const path = pathTo(categories, cid);
  const name = cid === null ? text.allItems : (path.at(-1)?.name ?? text.items);
  useTitle(name);
  return (
    <>
      {categories.length > 0 && <CategoryFilter categories={categories} path={path} />}
      <ItemGrid key={`${cid}/${page}`} heading={<h1>{name}</h1>} cid={cid} page={page} />
    </>
  );
}
