import { ArrowRightOutlined } from '@ant-design/icons';
import type { Column, ImportChange, ImportError } from '@taotao/admin/api';
import { Table, type TableColumnsType } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { fieldLabel } from '../../history/entity-view.ts';
import { FieldValue } from '../../history/field-value.tsx';
import { type Phrase, say, useMessages } from '../../i18n/messages.ts';
import { StateBadge } from '../../page/state-badge.tsx';
import { itemView } from '../items/item-view.tsx';
import { explainImportError } from './explain-import-error.ts';
import { messages } from './messages.ts';

/** The columns that the item form lacks, or names otherwise. */
const FILE_LABELS: Partial<Record<Column, Phrase>> = {
  id: ['Item ID', '商品ID'],
  cid: ['Category ID', '类目ID'],
  version: ['Version', '版本'],
};

function labelOf(column: Column): string {
  const label = FILE_LABELS[column];
  return label ? say(label) : fieldLabel(itemView, column);
}

interface ReportTableProps<Row> {
  rows: Row[];
  /** With those that the report does not list. */
  total: number;
}

function ReportTable<Row extends object>(props: ReportTableProps<Row> & { columns: TableColumnsType<Row> }): ReactNode {
  const { rows, total, columns } = props;
  const t = useMessages(messages);
  return (
    <Table
      size="small"
      tableLayout="fixed"
      columns={[{ title: t.row, dataIndex: 'row', width: 72 }, ...columns]}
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

export function ErrorTable(props: ReportTableProps<ImportError>): ReactNode {
  const t = useMessages(messages);
  const columns: TableColumnsType<ImportError> = [
    { title: t.column, width: 130, render: (_, { column }) => column && labelOf(column) },
    { title: t.problem, render: (_, error) => explainImportError(error) },
  ];
  return <ReportTable {...props} columns={columns} />;
}

export function ChangeTable(props: ReportTableProps<ImportChange>): ReactNode {
  const t = useMessages(messages);
  const columns: TableColumnsType<ImportChange> = [
    {
      title: t.item,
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
      render: (_, { kind, fields }) => (
        <dl className="term-list">
          {fields.map(({ column, before, after }) => (
            <Fragment key={column}>
              <dt>{fieldLabel(itemView, column)}</dt>
              <dd className="toolbar">
                {kind !== 'create' && (
                  <>
                    <FieldValue view={itemView} field={column} value={before} against={after} mark="del" />
                    <ArrowRightOutlined aria-hidden className="muted" />
                  </>
                )}
                <FieldValue view={itemView} field={column} value={after} against={before} />
              </dd>
            </Fragment>
          ))}
        </dl>
      ),
    },
  ];
  return <ReportTable {...props} columns={columns} />;
}
