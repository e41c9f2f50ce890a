import { HistoryOutlined } from '@ant-design/icons';
import { type ChangeSummary, historyApi } from '@taotao/admin-api';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { MODELS, VIEWS } from '../entities/entity-view.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { Page } from '../page/page.tsx';
import { PagedTable } from '../page/paged-table.tsx';
import { Panel } from '../page/panel.tsx';
import { SearchInput } from '../page/search-input.tsx';
import { useListParams } from '../page/use-list-params.ts';
import { useCanEdit } from '../session/use-actor.ts';
import { TimeText } from '../time/time-text.tsx';
import { ActionBadge } from './action-badge.tsx';
import { DifferenceTable } from './difference-table.tsx';
import { HistoryDrawer } from './history-drawer.tsx';
import { messages } from './messages.ts';
import { RestoreButton } from './restore-button.tsx';
import { RevisionList } from './revision-list.tsx';
import { nameOf, type Subject, SubjectName } from './subject-name.tsx';
import { useUndo } from './use-undo.tsx';

/** What one change did to each of its rows. */
function ChangeDetails({ changeId }: { changeId: number }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const [opened, setOpened] = useState<Subject>();
  return (
    <>
      <RevisionList filter={{ changeId }}>
        {(revision) => {
          const link = revision.kind !== 'deleted' && VIEWS[revision.entity]?.link?.(revision.entityId);
          return (
            <>
              <header className="toolbar">
                <strong className="grow">
                  <SubjectName subject={revision} />
                </strong>
                {link && (
                  <Button size="small" href={`#${link}`}>
                    {t.open}
                  </Button>
                )}
                <Button size="small" onClick={() => setOpened(revision)}>
                  {common.history}
                </Button>
                {revision.kind !== 'created' && (
                  <RestoreButton revision={revision} side="before">
                    {t.restoreBefore}
                  </RestoreButton>
                )}
              </header>
              <DifferenceTable revision={revision} />
            </>
          );
        }}
      </RevisionList>
      {opened && (
        <HistoryDrawer
          model={MODELS[opened.entity]}
          id={opened.entityId}
          name={nameOf(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

export function HistoryPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const undo = useUndo();
  const { page, setPage, filter, setFilter } = useListParams();
  const actor = filter('actor');
  const query = useApiQuery(historyApi.changes, { query: { actor, page }, keepPrevious: true });

  const subjectOf = (change: ChangeSummary): ReactNode => (
    <>
      <SubjectName subject={change} />
      <span className="muted">
        {change.rowCount > 1 && ` ${t.andMore(change.rowCount - 1)}`}
        {change.note && ` · ${change.note}`}
      </span>
    </>
  );
  const undoButton = (change: ChangeSummary): ReactNode => (
    <AsyncButton size="small" onClick={() => undo(change)}>
      {t.undo}
    </AsyncButton>
  );

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<SearchInput label={t.byActor} value={actor} onSearch={(name) => setFilter('actor', name)} />}
    >
      <Panel flush>
        <PagedTable<ChangeSummary>
          query={query}
          page={page}
          onPage={setPage}
          empty={<EmptyState icon={<HistoryOutlined />} title={actor ? common.noMatch : t.none} hint={t.noneHint} />}
          expandable={{
            expandedRowRender: (change, _index, _indent, open) => open && <ChangeDetails changeId={change.id} />,
          }}
          columns={[
            {
              title: t.when,
              responsive: ['lg'],
              width: 180,
              render: (_, change) => <TimeText at={change.createdAt} />,
            },
            { title: t.who, responsive: ['lg'], width: 150, render: (_, change) => change.actor },
            {
              title: t.action,
              responsive: ['lg'],
              width: 130,
              render: (_, change) => <ActionBadge action={change.action} />,
            },
            { title: t.what, render: (_, change) => subjectOf(change) },
            { hidden: !canEdit, width: 100, align: 'right', render: (_, change) => undoButton(change) },
          ]}
        />
      </Panel>
    </Page>
  );
}
