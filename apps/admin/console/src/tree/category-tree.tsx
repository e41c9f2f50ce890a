import { PlusOutlined, SearchOutlined } from '@ant-design/icons';
import type { CategoryMove, CategoryNode } from '@taotao/admin-api';
import type { CategoryModel } from '@taotao/model';
import { Button, Input } from 'antd';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useCheckedSave } from '../effects/use-checked-save.tsx';
import { type Categories, nameOf, treeApi, useCategories } from '../entities/use-categories.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import type { Action } from '../page/action-menu.tsx';
import { ActionMenu } from '../page/action-menu.tsx';
import { lazyDialog } from '../page/lazy-dialog.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useRunAction } from '../page/use-run-action.ts';
import { useCanEdit } from '../session/use-actor.ts';
import type { CategoryTask } from './category-dialog.tsx';
import { messages } from './messages.ts';
import { TreeView } from './tree-view.tsx';
import { useCategoryMove } from './use-category-move.ts';
import './tree.css';

interface CategoryActions {
  task?: CategoryTask;
  setTask: (task?: CategoryTask) => void;
  move: (id: number, to: CategoryMove) => void;
  actionsOf: (node: CategoryNode, categories: Categories) => Action[];
}

function useCategoryActions(model: CategoryModel, onDeleted: (node: CategoryNode) => void): CategoryActions {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const checkedSave = useCheckedSave();
  const moveCategory = useCategoryMove(model);
  const { run } = useRunAction();
  const [task, setTask] = useState<CategoryTask>();

  const move = (id: number, to: CategoryMove): void => run(() => moveCategory(id, to));

  async function remove(node: CategoryNode): Promise<void> {
    const title = common.confirmDelete(nameOf(node));
    const question = { title, content: common.restorable, okText: common.delete, danger: true };
    if (await checkedSave(treeApi(model).delete, { params: { id: node.id } }, { question })) onDeleted(node);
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

const CategoryDialog = lazyDialog(() => import('./category-dialog.tsx'));

interface CategoryTreeProps {
  model: CategoryModel;
  title: string;
  selectedId?: number;
  /** A click on the selected row gives undefined. */
  onSelect: (id: number | undefined) => void;
  /** Shown in a row after its name. */
  extra?: (node: CategoryNode, categories: Categories) => ReactNode;
}

/** Either category tree, with search, counts and every edit. It fills the height of its parent. */
export function CategoryTree({ model, title, selectedId, onSelect, extra }: CategoryTreeProps): ReactNode {
  const t = useMessages(messages);
  const canEdit = useCanEdit();
  const query = useCategories(model);
  const [search, setSearch] = useState('');
  const settledSearch = useDeferredValue(search.trim());
  const { task, setTask, move, actionsOf } = useCategoryActions(model, (deleted) => {
    if (deleted.id === selectedId) onSelect(deleted.parentId || undefined);
  });
  const selected = query.data?.get(selectedId);
  const addLabel = selected ? t.addInside(nameOf(selected)) : t.add;

  return (
    <div className="category-tree">
      <header>
        <h2 className="grow">{title}</h2>
        {canEdit && (
          <Button
            type="text"
            icon={<PlusOutlined />}
            title={addLabel}
            aria-label={addLabel}
            onClick={() => setTask({ kind: 'add', node: selected })}
          />
        )}
        {query.data && selected && <ActionMenu name={nameOf(selected)} actions={actionsOf(selected, query.data)} />}
      </header>
      <Input
        allowClear
        variant="filled"
        prefix={<SearchOutlined aria-hidden className="muted" />}
        placeholder={t.searchIn(title)}
        aria-label={t.searchIn(title)}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <QueryView query={query}>
        {(categories) => (
          <TreeView
            label={title}
            categories={categories}
            search={settledSearch}
            selectedId={selectedId}
            onSelect={onSelect}
            onMove={move}
            actionsOf={(node) => actionsOf(node, categories)}
            renderRow={(node) => (
              <span className="tree-row">
                <span className="ellipsis" title={nameOf(node)}>
                  {nameOf(node)}
                </span>
                {extra?.(node, categories)}
                <span className="tree-count">{node.totalCount.toLocaleString('en')}</span>
              </span>
            )}
          />
        )}
      </QueryView>

      {task && <CategoryDialog model={model} task={task} onAdded={onSelect} onClose={() => setTask(undefined)} />}
    </div>
  );
}
