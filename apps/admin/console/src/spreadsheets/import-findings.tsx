import { ArrowRightOutlined } from '@ant-design/icons';
import { columnLabel, type ImportChange, type ImportError, type ImportReport } from '@taotao/admin-api';
import { item as itemModel, salePrice } from '@taotao/model';
import { Alert, type TableColumnType, Tabs } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { WarningList } from '../campaigns/warning-list.tsx';
import { fieldLabel } from '../entities/entity-view.tsx';
import { FieldValue } from '../entities/field-value.tsx';
import { currentLanguage } from '../i18n/language.ts';
import { useMessages } from '../i18n/messages.ts';
import { FittedTable } from '../page/fitted-table.tsx';
import { StateBadge } from '../page/state-badge.tsx';
import { explainImportError } from './explain-import-error.ts';
import { messages } from './messages.ts';

interface ReportTableProps<Row> {
  rows: Row[];
  /** With those that the report does not list. */
  total: number;
}

function ReportTable<Row extends { row: number | null }>(
  props: ReportTableProps<Row> & { columns: TableColumnType<Row>[] },
): ReactNode {
  const { rows, total, columns } = props;
  const t = useMessages(messages);
  return (
    <FittedTable<Row>
      size="small"
      rowKey="key"
      columns={[{ title: t.row, width: 72, render: (_, { row }) => row }, ...columns]}
      dataSource={rows.map((row, key) => ({ ...row, key }))}
      pagination={{
        pageSize: 6,
        size: 'small',
        hideOnSinglePage: true,
        showSizeChanger: false,
        showTotal: () => total > rows.length && t.firstOnly(rows.length),
      }}
    />
  );
}

function ErrorTable(props: ReportTableProps<ImportError>): ReactNode {
  const t = useMessages(messages);
  const columns: TableColumnType<ImportError>[] = [
    {
      title: t.column,
      responsive: ['md'],
      width: 130,
      render: (_, { column }) => column && columnLabel(column, currentLanguage()),
    },
    { title: t.problem, responsive: ['md'], render: (_, error) => explainImportError(error) },
  ];
  return <ReportTable {...props} columns={columns} />;
}

function ChangedFields({ change: { kind, fields, listPrice } }: { change: ImportChange }): ReactNode {
  const t = useMessages(messages);
  return (
    <dl className="term-list">
      {fields.map(({ column, before, after }) => {
        const [model, field] = column === 'salePrice' ? [salePrice, 'price'] : [itemModel, column];
        return (
          <Fragment key={column}>
            <dt>{fieldLabel(model, field)}</dt>
            <dd className="toolbar">
              {kind !== 'create' && (
                <>
                  <FieldValue model={model} field={field} value={before} against={after} mark="del" />
                  <ArrowRightOutlined aria-hidden className="muted" />
                </>
              )}
              <FieldValue model={model} field={field} value={after} against={before} />
            </dd>
          </Fragment>
        );
      })}
      {listPrice !== undefined && (
        <>
          <dt>{t.listPrice}</dt>
          <dd className="muted">
            <FieldValue model={itemModel} field="price" value={listPrice} />
          </dd>
        </>
      )}
    </dl>
  );
}

function ChangeTable(props: ReportTableProps<ImportChange>): ReactNode {
  const t = useMessages(messages);
  const columns: TableColumnType<ImportChange>[] = [
    {
      title: t.item,
      responsive: ['md'],
      width: 280,
      render: (_, { kind, id, title }) => (
        <>
          <div className="ellipsis" title={title}>
            {title}
          </div>
          <span className="row-note">{id}</span> {kind === 'create' && <StateBadge tone="good">{t.created}</StateBadge>}
          {kind === 'conflict' && <StateBadge tone="bad">{t.conflict}</StateBadge>}
        </>
      ),
    },
    {
      title: t.change,
      responsive: ['md'],
      render: (_, change) => <ChangedFields change={change} />,
    },
  ];
  return <ReportTable {...props} columns={columns} />;
}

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
