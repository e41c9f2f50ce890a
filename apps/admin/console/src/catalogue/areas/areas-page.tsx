import { EnvironmentOutlined } from '@ant-design/icons';
import type { AdminArea } from '@taotao/admin/api';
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
import { SearchInput } from '../../page/search-input.tsx';
import { useCanEdit } from '../../session/use-actor.ts';
import { TimeText } from '../../time/time-text.tsx';
import '../catalogue.css';
import { AddButton } from '../../page/add-button.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { RowMenu } from '../row-menu.tsx';
import { AreaDrawer } from './area-drawer.tsx';
import { areaView } from './area-view.ts';
import { messages } from './messages.ts';

export function AreasPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const { page, setPage, filter, setFilter } = useListParams();
  const search = filter('search');
  const areas = useApiQuery<Paged<AdminArea>>(areaView.path, { search, page }, { keepPrevious: true });
  const [open, setOpen] = useState<Partial<AdminArea>>();

  const columns: TableColumnsType<AdminArea> = [
    {
      title: fieldLabel(areaView, 'areaName'),
      render: (_, area) => (
        <Button type="link" className="row-title" onClick={() => setOpen(area)}>
          {area.areaName || common.untitled}
        </Button>
      ),
    },
    { title: fieldLabel(areaView, 'priority'), dataIndex: 'priority', width: 160 },
    { title: t.updated, width: 200, render: (_, { lastEditTime }) => lastEditTime && <TimeText at={lastEditTime} /> },
    {
      title: common.actions,
      width: 88,
      align: 'center',
      render: (_, area) => (
        <RowMenu
          view={areaView}
          id={area.areaId}
          version={area.version}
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
