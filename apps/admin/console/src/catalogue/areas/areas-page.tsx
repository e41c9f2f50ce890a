import { EnvironmentOutlined } from '@ant-design/icons';
import { areaApi } from '@taotao/admin-api';
import { type Area, area as areaModel } from '@taotao/model';
import { Button, Form, Input, type TableColumnType } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../../api/use-api-query.ts';
import { EditDrawer } from '../../editing/edit-drawer.tsx';
import { formFields } from '../../editing/form-fields.ts';
import { IntegerInput } from '../../editing/integer-input.tsx';
import { fieldLabel } from '../../entities/entity-view.tsx';
import { RowMenu } from '../../history/row-menu.tsx';
import { commonMessages } from '../../i18n/common-messages.ts';
import { defineMessages, useMessages } from '../../i18n/messages.ts';
import { AddButton } from '../../page/add-button.tsx';
import { EmptyState } from '../../page/empty-state.tsx';
import { menuColumn } from '../../page/fitted-table.tsx';
import { Page } from '../../page/page.tsx';
import { PagedTable } from '../../page/paged-table.tsx';
import { Panel } from '../../page/panel.tsx';
import { SearchInput } from '../../page/search-input.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { useCanEdit } from '../../session/use-actor.ts';
import { TimeText } from '../../time/time-text.tsx';
import '../catalogue.css';

const messages = defineMessages({
  title: ['Areas', '区域'],
  description: ['The places that the shop serves.', '商城提供服务的地区。'],
  add: ['New area', '新建区域'],
  edit: ['Edit area', '编辑区域'],
  search: ['Search areas', '搜索区域'],
  none: ['No areas yet', '还没有区域'],
  priorityHint: ['Shoppers see the highest first.', '数字越大，在商城中越靠前。'],
  updated: ['Last edited', '最近修改'],
});

function AreaDrawer({ area, onClose }: { area: Partial<Area>; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const field = formFields(areaModel, area);
  const title = area.areaId === undefined ? t.add : t.edit;
  return (
    <EditDrawer model={areaModel} title={title} row={area} width={480} onClose={onClose}>
      <Form.Item {...field('areaName')}>
        <Input />
      </Form.Item>
      <Form.Item {...field('priority')} extra={t.priorityHint} validateDebounce={600}>
        <IntegerInput />
      </Form.Item>
    </EditDrawer>
  );
}

export function AreasPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const { page, setPage, filter, setFilter } = useListParams();
  const search = filter('search');
  const areas = useApiQuery(areaApi.list, { query: { search, page }, keepPrevious: true });
  const [open, setOpen] = useState<Partial<Area>>();

  const columns: TableColumnType<Area>[] = [
    {
      title: fieldLabel(areaModel, 'areaName'),
      render: (_, area) => (
        <Button type="link" className="row-title" onClick={() => setOpen(area)}>
          {area.areaName || common.untitled}
        </Button>
      ),
    },
    { title: fieldLabel(areaModel, 'priority'), responsive: ['md'], render: (_, area) => area.priority, width: 160 },
    {
      title: t.updated,
      responsive: ['md'],
      width: 200,
      render: (_, { lastEditTime }) => lastEditTime && <TimeText at={lastEditTime} />,
    },
    {
      ...menuColumn(),
      render: (_, area) => (
        <RowMenu
          model={areaModel}
          row={area}
          name={area.areaName}
          actions={[canEdit && { label: common.edit, run: () => setOpen(area) }]}
        />
      ),
    },
  ];

  const actions = (
    <>
      <SearchInput label={t.search} value={search} onSearch={(text) => setFilter('search', text)} />
      <AddButton onClick={() => setOpen({ priority: 0 })}>{t.add}</AddButton>
    </>
  );

  return (
    <Page title={t.title} description={t.description} actions={actions}>
      <Panel flush>
        <PagedTable
          query={areas}
          rowKey="areaId"
          columns={columns}
          page={page}
          onPage={setPage}
          empty={<EmptyState icon={<EnvironmentOutlined />} title={search ? common.noMatch : t.none} />}
        />
      </Panel>
      {open && <AreaDrawer area={open} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
