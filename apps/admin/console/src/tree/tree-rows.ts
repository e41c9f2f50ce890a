import type { CategoryNode } from '@taotao/admin/api';
import { type Categories, NO_PARENT, nameOf } from './use-categories.ts';

export interface TreeRow {
  key: number;
  isLeaf: boolean;
  node: CategoryNode;
  children: TreeRow[];
}

function fold(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** The rows to show: each match with all above and below it. `opened` are the rows that lead to a match. */
export function treeRows(categories: Categories, search: string): { rows: TreeRow[]; opened: number[] } {
  const wanted = fold(search);
  const opened = new Set<number>();

  function rowsBelow(parentId: number, insideMatch: boolean): TreeRow[] {
    return categories.childrenOf(parentId).flatMap((node) => {
      const matches = wanted !== '' && (fold(nameOf(node)).includes(wanted) || String(node.id) === wanted);
      const children = rowsBelow(node.id, insideMatch || matches);
      if (matches || opened.has(node.id)) opened.add(parentId);
      return insideMatch || matches || children.length > 0
        ? [{ key: node.id, isLeaf: children.length === 0, node, children }]
        : [];
    });
  }

  const rows = rowsBelow(NO_PARENT, wanted === '');
  return { rows, opened: [...opened].filter((id) => id !== NO_PARENT) };
}
