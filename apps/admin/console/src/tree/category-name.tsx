import type { ReactNode } from 'react';
import { nameOf, type TreePath, useCategories } from './use-categories.ts';

/** The name with its parent's, since names repeat across a tree. */
export function CategoryName({ path, id }: { path: TreePath; id: number }): ReactNode {
  const names = useCategories(path).data?.trailOf(id).map(nameOf) ?? [];
  return <span title={names.join(' / ')}>{names.slice(-2).join(' / ') || `#${id}`}</span>;
}
