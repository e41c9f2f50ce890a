import type { CategoryMove, CategoryNode } from '@taotao/admin/api';
import { useState } from 'react';
import { api } from '../api/api.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import type { Action } from '../page/action-menu.tsx';
import { useConfirm } from '../page/use-confirm.ts';
import { useSave } from '../saving/use-save.ts';
import { useCanEdit } from '../session/use-actor.ts';
import type { CategoryTask } from './category-dialog.tsx';
import { messages } from './messages.ts';
import { type Categories, nameOf, type TreePath } from './use-categories.ts';

interface CategoryActions {
  task?: CategoryTask;
  setTask: (task?: CategoryTask) => void;
  move: (id: number, to: CategoryMove) => void;
  actionsOf: (node: CategoryNode, categories: Categories) => Action[];
}

export function useCategoryActions(path: TreePath, onDeleted: (node: CategoryNode) => void): CategoryActions {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const confirm = useConfirm();
  const { attempt } = useSave();
  const [task, setTask] = useState<CategoryTask>();

  const move = (id: number, to: CategoryMove): void => void attempt(api.post(`${path}/${id}/move`, to));

  async function remove(node: CategoryNode): Promise<void> {
    const title = common.confirmDelete(nameOf(node));
    if (!(await confirm({ title, content: common.restorable, okText: common.delete, danger: true }))) return;
    if (await attempt(api.delete(`${path}/${node.id}`, { version: node.version }))) onDeleted(node);
  }

  function actionsOf(node: CategoryNode, categories: Categories): Action[] {
    const history = { label: common.history, run: () => setTask({ kind: 'history', node }) };
    if (!canEdit) return [history];
    const siblings = categories.childrenOf(node.parentId);
    const place = siblings.indexOf(node);
    const moveBefore = (index: number) => (): void => move(node.id, { beforeId: siblings[index]?.id });
    return [
      { label: t.addInside(nameOf(node)), run: () => setTask({ kind: 'add', node }) },
      { label: t.add, run: () => setTask({ kind: 'add' }) },
      { label: t.rename, keys: 'F2', run: () => setTask({ kind: 'rename', node }) },
      { label: common.moveUp, keys: 'Alt+↑', disabled: place <= 0, run: moveBefore(place - 1) },
      { label: common.moveDown, keys: 'Alt+↓', disabled: place === siblings.length - 1, run: moveBefore(place + 2) },
      { label: t.moveTo, run: () => setTask({ kind: 'move', node }) },
      history,
      { label: common.delete, keys: 'Delete', danger: true, run: () => remove(node) },
    ];
  }

  return { task, setTask, move, actionsOf };
}
