import { ProfileOutlined } from '@ant-design/icons';
import { paramTemplateApi } from '@taotao/admin-api';
import { itemCategory, type ParamTemplate, paramTemplate } from '@taotao/model';
import { Button, type TableColumnType } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../../api/use-api-query.ts';
import { fieldLabel } from '../../entities/entity-view.tsx';
import { nameOf, useCategories } from '../../entities/use-categories.ts';
import { RowMenu } from '../../history/row-menu.tsx';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { AddButton } from '../../page/add-button.tsx';
import { EmptyState } from '../../page/empty-state.tsx';
import { menuColumn } from '../../page/fitted-table.tsx';
import { Page } from '../../page/page.tsx';
import { PagedTable } from '../../page/paged-table.tsx';
import { Panel } from '../../page/panel.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { useCanEdit } from '../../session/use-actor.ts';
import { TimeText } from '../../time/time-text.tsx';
import { CategorySelect } from '../../tree/category-select.tsx';
import { messages } from './messages.ts';
import { TemplateDrawer } from './template-drawer.tsx';
import { TemplateSummary } from './template-summary.tsx';
import '../catalogue.css';

export function TemplatesPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const categories = useCategories(itemCategory).data;
  const { page, setPage, filter, setFilter } = useListParams();
  const itemCatId = Number(filter('cid')) || undefined;
  const templates = useApiQuery(paramTemplateApi.list, { query: { itemCatId, page }, keepPrevious: true });
  const [open, setOpen] = useState<Partial<ParamTemplate>>();

  const trailOf = (template: ParamTemplate): string[] => categories?.trailOf(template.itemCatId).map(nameOf) ?? [];
  const titleOf = (template: ParamTemplate): string =>
    trailOf(template).at(-1) ?? t.noCategory(template.itemCatId ?? 0);

  const columns: TableColumnType<ParamTemplate>[] = [
    {
      title: fieldLabel(paramTemplate, 'itemCatId'),
      width: 260,
      render: (_, template) => (
        <>
          <Button type="link" className="row-title" onClick={() => setOpen(template)}>
            {titleOf(template)}
          </Button>
          <div className="row-note">{trailOf(template).slice(0, -1).join(' / ')}</div>
        </>
      ),
    },
    {
      title: fieldLabel(paramTemplate, 'paramData'),
      responsive: ['lg'],
      render: (_, { paramData }) => <TemplateSummary paramData={paramData} />,
    },
    {
      title: t.updated,
      responsive: ['lg'],
      width: 180,
      render: (_, { updated }) => updated && <TimeText at={updated} />,
    },
    {
      ...menuColumn(),
      render: (_, template) => (
        <RowMenu
          model={paramTemplate}
          row={template}
          name={titleOf(template)}
          actions={[
            canEdit && { label: common.edit, run: () => setOpen(template) },
            canEdit && { label: t.copy, run: () => setOpen({ paramData: template.paramData }) },
          ]}
        />
      ),
    },
  ];

  const actions = (
    <>
      <CategorySelect
        model={itemCategory}
        className="category-filter"
        aria-label={fieldLabel(paramTemplate, 'itemCatId')}
        placeholder={t.anyCategory}
        leavesOnly
        allowClear
        value={itemCatId}
        onChange={(cid) => setFilter('cid', String(cid ?? ''))}
      />
      <AddButton onClick={() => setOpen({})}>{t.add}</AddButton>
    </>
  );

  return (
    <Page title={t.title} description={t.description} actions={actions}>
      <Panel flush>
        <PagedTable
          query={templates}
          columns={columns}
          page={page}
          onPage={setPage}
          empty={<EmptyState icon={<ProfileOutlined />} title={itemCatId ? common.noMatch : t.none} />}
        />
      </Panel>
      {open && <TemplateDrawer template={open} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
