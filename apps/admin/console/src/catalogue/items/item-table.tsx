import { ShoppingOutlined } from '@ant-design/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { AdminItem, ItemSelection } from '@taotao/admin/api';
import { ItemStatus } from '@taotao/common';
import { Button, Segmented, type TableProps } from 'antd';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Paged } from '../../api/paged.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { EmptyState } from '../../page/empty-state.tsx';
import { PagedTable } from '../../page/paged-table.tsx';
import { Panel } from '../../page/panel.tsx';
import { SearchInput } from '../../page/search-input.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { useCanEdit } from '../../session/use-actor.ts';
import { BulkBar, type Picked } from './bulk-bar.tsx';
import { itemColumns } from './item-columns.tsx';
import { statusOptions } from './item-status.tsx';
import { messages } from './messages.ts';
import type { OpenItem } from './use-item-editor.tsx';

interface ItemTableProps {
  items: UseQueryResult<Paged<AdminItem>>;
  filter: ItemSelection;
  onOpen: OpenItem;
}

/** A selection lasts from page to page, and ends with the filter that it was made under. */
function usePicked(filter: ItemSelection): [Picked, (picked: Picked) => void] {
  const key = JSON.stringify(filter);
  const [choice, setChoice] = useState<{ key: string; picked: Picked }>({ key, picked: [] });
  if (choice.key !== key) setChoice({ key, picked: [] });
  return [choice.picked, (picked) => setChoice({ key, picked })];
}

export function ItemTable({ items, filter, onOpen }: ItemTableProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const navigate = useNavigate();
  const { page, setPage, setFilter } = useListParams();
  const [picked, setPicked] = usePicked(filter);

  const rowSelection: TableProps<AdminItem>['rowSelection'] = {
    columnWidth: 48,
    preserveSelectedRowKeys: true,
    selectedRowKeys: picked === 'all' ? items.data?.rows.map(({ id }) => id) : picked,
    onChange: (keys) => setPicked(keys.map(Number)),
    // Rows left over from the last filter are not among those that the bar would act on.
    getCheckboxProps: ({ title }) => ({ 'aria-label': t.select(title), disabled: items.isPlaceholderData }),
  };

  const empty =
    filter.search || filter.status ? (
      <EmptyState title={common.noMatch}>
        {!filter.status && (
          <Button onClick={() => setFilter('status', String(ItemStatus.deleted))}>{t.searchDeleted}</Button>
        )}
        <Button onClick={() => navigate('/items')}>{t.clearFilters}</Button>
      </EmptyState>
    ) : (
      <EmptyState icon={<ShoppingOutlined />} title={t.none} hint={canEdit && t.noneHint} />
    );

  return (
    <Panel flush>
      {picked === 'all' || picked.length > 0 ? (
        <BulkBar picked={picked} onPick={setPicked} filter={filter} total={items.data?.total ?? 0} />
      ) : (
        <div className="item-filters toolbar">
          <Segmented
            aria-label={common.status}
            options={[{ value: 0, label: t.all }, ...statusOptions()]}
            value={filter.status ?? 0}
            onChange={(status) => setFilter('status', String(status || ''))}
          />
          <span className="grow" />
          <SearchInput
            label={t.search}
            value={filter.search ?? ''}
            onSearch={(search) => setFilter('search', search)}
          />
        </div>
      )}
      <PagedTable
        query={items}
        columns={itemColumns(onOpen)}
        tableLayout="fixed"
        rowSelection={canEdit ? rowSelection : undefined}
        page={page}
        onPage={setPage}
        empty={empty}
      />
    </Panel>
  );
}
