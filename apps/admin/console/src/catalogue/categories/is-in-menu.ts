import type { CategoryNode } from '@taotao/admin/api';
import { MENU_ROOTS } from '@taotao/common';
import { type Categories, NO_PARENT } from '../../tree/use-categories.ts';

export function isInMenu(node: CategoryNode, categories: Categories): boolean {
  const [root] = categories.trailOf(node.id);
  // The tree also shows a category whose parent is gone as a root. The menu does not.
  const roots = categories.childrenOf(NO_PARENT).filter(({ parentId }) => parentId === NO_PARENT);
  return roots.slice(0, MENU_ROOTS).some((shown) => shown === root);
}
