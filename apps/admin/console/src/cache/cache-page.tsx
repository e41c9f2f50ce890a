import type { CacheStats, RefreshRequest, SyncFault } from '@taotao/admin/api';
import { Alert } from 'antd';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api.ts';
import { ApiError } from '../api/api-error.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { useMessages } from '../i18n/messages.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { Page } from '../page/page.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useConfirm } from '../page/use-confirm.ts';
import { messages as savingMessages } from '../saving/messages.ts';
import { useSave } from '../saving/use-save.ts';
import { useCanEdit } from '../session/use-actor.ts';
import { CategorySelect } from '../tree/category-select.tsx';
import { CacheFigures } from './cache-figures.tsx';
import { messages } from './messages.ts';
import { PendingPanel } from './pending-panel.tsx';

function RefreshPanel(): ReactNode {
  const t = useMessages(messages);
  const confirm = useConfirm();
  const { save } = useSave();
  const [categoryId, setCategoryId] = useState<number>();
  const refresh = (request: RefreshRequest): Promise<unknown> => save(api.post('/cache/refresh', request), t.refreshed);
  const question = { title: t.refreshAllQuestion, content: t.refreshAllEffect, okText: t.refreshAll };
  return (
    <Panel title={t.refresh} extra={<span className="muted">{t.refreshHint}</span>}>
      <div className="toolbar">
        <CategorySelect
          className="refresh-slot"
          path="/content-categories"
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
  const query = useApiQuery<CacheStats>('/cache/stats', {}, { refetchInterval: 2000 });
  const cause = query.error instanceof ApiError && (query.error.data as { cause?: SyncFault } | null)?.cause;
  return (
    <Page title={t.title} description={t.description}>
      {cause ? (
        <Alert type="error" showIcon title={t.noFigures} description={faults[cause]} />
      ) : (
        <QueryView query={query}>{(stats) => <CacheFigures stats={stats} />}</QueryView>
      )}
      <PendingPanel />
      {useCanEdit() && <RefreshPanel />}
    </Page>
  );
}
