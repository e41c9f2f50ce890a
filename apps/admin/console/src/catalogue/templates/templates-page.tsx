import { ProfileOutlined } from '@ant-design/icons';
import type { ParamTemplate } from '@taotao/admin/api';
import { Button, type TableColumnsType } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Paged } from '../../api/paged.ts';
import { useApiQuery } from '../../api/use-api-query.ts';
import { fieldLabel } from '../../history/entity-view.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { EmptyState } from '../../page/empty-state.tsx';
import { Page } from '../../page/page.tsx';
import { PagedTable } from '../../page/paged-table.tsx';
import { Panel } from '../../page/panel.tsx';
import { useCanEdit } from '../../session/use-actor.ts';
import { TimeText } from '../../time/time-text.tsx';
import { CategorySelect } from '../../tree/category-select.tsx';
import { nameOf, useCategories } from '../../tree/use-categories.ts';
import '../catalogue.css';
import { AddButton } from '../../page/add-button.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { RowMenu } from '../row-menu.tsx';
import { messages } from './messages.ts';
import { TemplateDrawer } from './template-drawer.tsx';
import { TemplateSummary } from './template-summary.tsx';
import { templateView } from './template-view.tsx';

export function TemplatesPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const categories = useCategories('/item-categories').data;
  const { page, setPage, filter, setFilter } = useListParams();
  const itemCatId = Number(filter('cid')) || undefined;
  const templates = useApiQuery<Paged<ParamTemplate>>(templateView.path, { itemCatId, page }, { keepPrevious: true });
  const [open, setOpen] = useState<Partial<ParamTemplate>>();

  const trailOf = (template: ParamTemplate): string[] => categories?.trailOf(template.itemCatId).map(nameOf) ?? [];
  const titleOf = (template: ParamTemplate): string => trailOf(template).at(-1) ?? `#${template.itemCatId ?? 0}`;

  const columns: TableColumnsType<ParamTemplate> = [
    {
      title: fieldLabel(templateView, 'itemCatId'),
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
      title: fieldLabel(templateView, 'paramData'),
      render: (_, { paramData }) => <TemplateSummary paramData={paramData} />,
    },
    { title: t.updated, width: 180, render: (_, { updated }) => updated && <TimeText at={updated} /> },
    {
      title: common.actions,
      width: 88,
      align: 'center',
      render: (_, template) => (
        <RowMenu
          view={templateView}
          id={template.id}
          version={template.version}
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
        path="/item-categories"
        className="category-filter"
        aria-label={fieldLabel(templateView, 'itemCatId')}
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
