import type { Category, CategoryMove, CategoryNode } from '@taotao/admin/api';
import { MAX_CHARACTERS } from '@taotao/admin/field-limits';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { api } from '../api/api.ts';
import { EditDrawer } from '../editing/edit-drawer.tsx';
import { FormDialog } from '../editing/form-dialog.tsx';
import { lengthRule, requiredTextRule } from '../editing/text-rules.ts';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useSave } from '../saving/use-save.ts';
import { CategorySelect } from './category-select.tsx';
import { CATEGORY_VIEWS } from './category-view.tsx';
import { messages } from './messages.ts';
import { NO_PARENT, nameOf, type TreePath } from './use-categories.ts';

export type CategoryTask =
  { kind: 'add'; node?: CategoryNode } | { kind: 'rename' | 'move' | 'history'; node: CategoryNode };

interface CategoryDialogProps {
  path: TreePath;
  task: CategoryTask;
  onAdded: (id: number) => void;
  onClose: () => void;
}

export default function CategoryDialog({ path, task, onAdded, onClose }: CategoryDialogProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const { save } = useSave();
  const view = CATEGORY_VIEWS[path];

  if (task.kind === 'history') {
    return <HistoryDrawer view={view} id={task.node.id} name={nameOf(task.node)} onClose={onClose} />;
  }

  if (task.kind === 'move') {
    const { id, parentId } = task.node;
    return (
      <FormDialog<CategoryMove>
        title={t.moveTitle(nameOf(task.node))}
        okText={t.move}
        initialValues={{ parentId: parentId || undefined }}
        onSubmit={(move) => save(api.post(`${path}/${id}/move`, { parentId: move.parentId ?? NO_PARENT }))}
        onClose={onClose}
      >
        <Form.Item name="parentId" label={t.parent}>
          <CategorySelect path={path} without={id} placeholder={t.topLevel} allowClear />
        </Form.Item>
      </FormDialog>
    );
  }

  const { node } = task;
  const subject =
    task.kind === 'rename'
      ? { title: t.rename, id: task.node.id, row: task.node }
      : {
          title: node ? t.addInside(nameOf(node)) : t.add,
          row: { parentId: node?.id ?? NO_PARENT },
          onSaved: (added: Category) => onAdded(added.id),
        };
  return (
    <EditDrawer<Category> {...subject} view={view} width={520} onClose={onClose}>
      <Form.Item
        name="name"
        label={common.name}
        rules={[
          requiredTextRule(task.kind === 'rename' ? task.node.name : undefined),
          lengthRule(MAX_CHARACTERS.category.name),
        ]}
      >
        <Input />
      </Form.Item>
    </EditDrawer>
  );
}
