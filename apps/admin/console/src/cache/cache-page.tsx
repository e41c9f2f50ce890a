import { CheckOutlined } from '@ant-design/icons';
import { cacheApi, type PendingChanges } from '@taotao/admin-api';
import { contentCategory } from '@taotao/model';
import { Alert } from 'antd';
import { type ReactNode, useState } from 'react';
import { call } from '../api/api.ts';
import { refusalOf } from '../api/api-error.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { CategoryName } from '../entities/category-name.tsx';
import { useMessages } from '../i18n/messages.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { FittedTable } from '../page/fitted-table.tsx';
import { Page } from '../page/page.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useConfirm } from '../page/use-confirm.ts';
import { messages as savingMessages } from '../saving/messages.ts';
import { usePendingChanges } from '../saving/use-pending-changes.ts';
import { useSave } from '../saving/use-save.ts';
import { useCanEdit } from '../session/use-actor.ts';
import { TimeText } from '../time/time-text.tsx';
import { CategorySelect } from '../tree/category-select.tsx';
import { BinlogPanel } from './binlog-panel.tsx';
import { CacheFigures } from './cache-figures.tsx';
import { messages } from './messages.ts';
import { WebhooksPanel } from './webhooks-panel.tsx';

const MOST_PREFIXES_SHOWN = 5;

function PendingPanel(): ReactNode {
  const t = useMessages(messages);
  const saving = useMessages(savingMessages);

  function describe(prefix: string): ReactNode {
    const slotId = /^content:(\d+)$/.exec(prefix)?.[1];
    return (
      <div key={prefix}>
        {slotId ? <CategoryName model={contentCategory} id={Number(slotId)} /> : prefix || t.everything}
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
              <FittedTable<PendingChanges['rows'][number]>
                dataSource={rows}
                pagination={{ hideOnSinglePage: true, showSizeChanger: false }}
                columns={[
                  { title: t.savedAt, responsive: ['md'], render: (_, row) => <TimeText at={row.createdAt} /> },
                  { title: t.affects, render: (_, row) => row.prefixes.slice(0, MOST_PREFIXES_SHOWN).map(describe) },
                  { title: t.request, responsive: ['md'], render: (_, row) => <code>{row.requestId}</code> },
                ]}
              />
            </>
          )
        }
      </QueryView>
    </Panel>
  );
}

/** Shown only where rest lets a CDN keep reads. If rest is away, the top of the page says so. */
function CdnPanel(): ReactNode {
  const t = useMessages(messages);
  const seconds = useApiQuery(cacheApi.edge, { refetchInterval: 30_000 }).data?.everywhereInSeconds;
  return seconds ? <Panel title="CDN">{t.cdnDelay(seconds)}</Panel> : null;
}

function RefreshPanel(): ReactNode {
  const t = useMessages(messages);
  const confirm = useConfirm();
  const { save } = useSave();
  const [categoryId, setCategoryId] = useState<number>();
  const refresh = (body: { categoryId?: number }): Promise<unknown> =>
    save(call(cacheApi.refresh, { body }), t.refreshed);
  const question = { title: t.refreshAllQuestion, content: t.refreshAllEffect, okText: t.refreshAll };
  return (
    <Panel title={t.refresh} extra={<span className="muted">{t.refreshHint}</span>}>
      <div className="toolbar">
        <CategorySelect
          className="refresh-slot"
          model={contentCategory}
          aria-label={t.chooseSlot}
          placeholder={t.chooseSlot}
          value={categoryId}
          onChange={setCategoryId}
        />
        <AsyncButton disabled={categoryId === undefined} onClick={() => refresh({ categoryId })}>
          {t.refreshSlot}
        </AsyncButton>
        <span className="grow" />
        <AsyncButton onClick={async () => (await confirm(question)) && refresh({})}>{t.refreshAll}</AsyncButton>
      </div>
    </Panel>
  );
}

export function CachePage(): ReactNode {
  const t = useMessages(messages);
  const faults = useMessages(savingMessages);
  const query = useApiQuery(cacheApi.stats, { refetchInterval: 2000 });
  const cause = refusalOf(query.error, 'rest-unavailable')?.cause;
  return (
    <Page title={t.title} description={t.description}>
      {cause ? (
        <Alert type="error" showIcon title={t.noFigures} description={faults[cause]} />
      ) : (
        <QueryView query={query}>{(stats) => <CacheFigures stats={stats} />}</QueryView>
      )}
      <PendingPanel />
      <CdnPanel />
      <BinlogPanel />
      <WebhooksPanel />
      {useCanEdit() && <RefreshPanel />}
    </Page>
  );
}
