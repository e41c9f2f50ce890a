import { ArrowRightOutlined } from '@ant-design/icons';
import { columnLabel, type ImportChange, type ImportError } from '@taotao/admin-api';
import { item as itemModel, salePrice } from '@taotao/model';
import type { TableColumnType } from 'antd';
import { Fragment, type ReactNode } from 'react';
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

export function ErrorTable(props: ReportTableProps<ImportError>): ReactNode {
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

export function ChangeTable(props: ReportTableProps<ImportChange>): ReactNode {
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
