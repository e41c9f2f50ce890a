import { PlusOutlined, SearchOutlined } from '@ant-design/icons';
import type { CategoryNode } from '@taotao/admin/api';
import { Button, Input } from 'antd';
import { lazy, type ReactNode, Suspense, useDeferredValue, useState } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { ActionMenu } from '../page/action-menu.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { messages } from './messages.ts';
import './tree.css';
import { TreeView } from './tree-view.tsx';
import { type Categories, nameOf, type TreePath, useCategories } from './use-categories.ts';
import { useCategoryActions } from './use-category-actions.ts';

const CategoryDialog = lazy(() => import('./category-dialog.tsx'));

interface CategoryTreeProps {
  path: TreePath;
  title: string;
  selectedId?: number;
  /** A click on the selected row gives undefined. */
  onSelect: (id: number | undefined) => void;
  /** Shown in a row after its name. */
  extra?: (node: CategoryNode, categories: Categories) => ReactNode;
}

/** Either category tree, with search, counts and every edit. It fills the height of its parent. */
export function CategoryTree({ path, title, selectedId, onSelect, extra }: CategoryTreeProps): ReactNode {
  const t = useMessages(messages);
  const canEdit = useCanEdit();
  const query = useCategories(path);
  const [search, setSearch] = useState('');
  const settledSearch = useDeferredValue(search.trim());
  const { task, setTask, move, actionsOf } = useCategoryActions(path, (deleted) => {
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
      <Suspense>
        {task && <CategoryDialog path={path} task={task} onAdded={onSelect} onClose={() => setTask(undefined)} />}
      </Suspense>
    </div>
  );
}
