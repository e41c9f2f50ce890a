import { CheckOutlined } from '@ant-design/icons';
import type { PendingChanges } from '@taotao/admin/api';
import { Alert, Table } from 'antd';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { EmptyState } from '../page/empty-state.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { messages as savingMessages } from '../saving/messages.ts';
import { usePendingChanges } from '../saving/use-pending-changes.ts';
import { TimeText } from '../time/time-text.tsx';
import { CategoryName } from '../tree/category-name.tsx';
import { messages } from './messages.ts';

const MOST_PREFIXES_SHOWN = 5;

export function PendingPanel(): ReactNode {
  const t = useMessages(messages);
  const saving = useMessages(savingMessages);

  function describe(prefix: string): ReactNode {
    const slotId = /^content:(\d+)$/.exec(prefix)?.[1];
    return (
      <div key={prefix}>
        {slotId ? <CategoryName path="/content-categories" id={Number(slotId)} /> : prefix || t.everything}
      </div>
    );
  }

  return (
    <Panel flush title={t.waiting}>
      <QueryView query={usePendingChanges()}>
        {({ count, cause, rows }) =>
          count === 0 ? (
            <EmptyState icon={<CheckOutlined />} title={t.allLive} />
          ) : (
            <>
              <Alert banner type="info" title={`${saving.pending(count)} ${saving[cause ?? 'slow']}`} />
              <Table<PendingChanges['rows'][number]>
                rowKey="id"
                size="middle"
                dataSource={rows}
                pagination={{ hideOnSinglePage: true, showSizeChanger: false }}
                columns={[
                  { title: t.savedAt, render: (_, row) => <TimeText at={row.createdAt} /> },
                  { title: t.affects, render: (_, row) => row.prefixes.slice(0, MOST_PREFIXES_SHOWN).map(describe) },
                  { title: t.request, render: (_, row) => <code>{row.requestId}</code> },
                ]}
              />
            </>
          )
        }
      </QueryView>
    </Panel>
  );
}
