import type { ImportReport } from '@taotao/admin-api';
import { Alert, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { WarningList } from '../campaigns/warning-list.tsx';
import { useMessages } from '../i18n/messages.ts';
import { explainImportError } from './explain-import-error.ts';
import { ChangeTable, ErrorTable } from './import-tables.tsx';
import { messages } from './messages.ts';

/** What an import would change, and what stands in its way. */
export function ImportFindings({ report }: { report: ImportReport }): ReactNode {
  const t = useMessages(messages);
  const { created, updated, unchanged, changes, errors, errorCount, conflictCount, ignoredColumns } = report;
  const { skipped = 0, warnings = [] } = report;
  const aboutFile = errors.find(({ row }) => row === null);
  if (aboutFile) return <Alert type="error" showIcon title={explainImportError(aboutFile)} />;

  const counts = [
    { label: t.created, count: created, tone: 'good' },
    { label: t.updated, count: updated, tone: 'waiting' },
    { label: t.unchanged, count: unchanged, tone: 'neutral' },
    ...(skipped > 0 ? [{ label: t.skipped, count: skipped, tone: 'neutral' }] : []),
    { label: t.errors, count: errorCount, tone: 'bad' },
  ];
  const errorTable = errors.length > 0 && <ErrorTable rows={errors} total={errorCount} />;
  const changeTable = changes.length > 0 && <ChangeTable rows={changes} total={created + updated + conflictCount} />;
  const tabs = [
    { key: 'errors', label: t.errors, children: errorTable },
    { key: 'changes', label: t.changes, children: changeTable },
  ];

  return (
    <>
      <dl className="import-counts">
        {counts.map(({ label, count, tone }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className={count > 0 ? `tone-${tone}` : 'muted'}>{count.toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      {errorCount > 0 && <Alert type="error" showIcon title={t.fixFirst} />}
      {errorCount + created + updated === 0 && <Alert type="info" showIcon title={t.nothingToDo} />}
      {warnings.length > 0 && <WarningList warnings={warnings} />}
      {ignoredColumns.length > 0 && <Alert type="warning" showIcon title={t.ignored(ignoredColumns.join(', '))} />}
      {errorTable && changeTable ? <Tabs size="small" items={tabs} /> : errorTable || changeTable}
    </>
  );
}
