import type { AdminContent } from '@taotao/admin/api';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { JoinCampaignDialog } from '../campaigns/join-campaign-dialog.tsx';
import { FormDialog } from '../editing/form-dialog.tsx';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { useMessages } from '../i18n/messages.ts';
import { CategorySelect } from '../tree/category-select.tsx';
import { contentView } from './content-view.tsx';
import { EntryDrawer } from './entry-drawer.tsx';
import { titleOf } from './entry-state.tsx';
import { messages } from './messages.ts';
import { useEntryWrites } from './use-entry-writes.ts';

export type EntryTask =
  | { kind: 'edit'; entry: Partial<AdminContent> }
  | { kind: 'history'; entry: AdminContent }
  | { kind: 'move' | 'join'; entries: AdminContent[] };

export default function EntryDialog({ task, onClose }: { task: EntryTask; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const writes = useEntryWrites();
  switch (task.kind) {
    case 'edit':
      return <EntryDrawer entry={task.entry} onClose={onClose} />;
    case 'history':
      return <HistoryDrawer view={contentView} id={task.entry.id} name={titleOf(task.entry)} onClose={onClose} />;
    case 'join':
      return <JoinCampaignDialog entries={task.entries} onClose={onClose} />;
    case 'move':
      return (
        <FormDialog<{ categoryId: number }>
          title={t.moveToSlot}
          okText={t.move}
          onSubmit={({ categoryId }) => writes.moveToSlot(task.entries, categoryId)}
          onClose={onClose}
        >
          <Form.Item name="categoryId" label={t.slot} rules={[{ required: true }]}>
            <CategorySelect path="/content-categories" />
          </Form.Item>
        </FormDialog>
      );
  }
}
