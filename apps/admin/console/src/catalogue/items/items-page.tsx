import { DownloadOutlined, ShoppingOutlined, UploadOutlined } from '@ant-design/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ItemSelection } from '@taotao/admin-api';
import { itemApi } from '@taotao/admin-api';
import { type Item, ItemStatus, itemCategory } from '@taotao/model';
import { Button, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Paged } from '../../api/api.ts';
import { useApiQuery } from '../../api/use-api-query.ts';
import { useItemSales } from '../../entities/item-sales.tsx';
import { statusOptions } from '../../entities/item-status.tsx';
import { nameOf, useCategories } from '../../entities/use-categories.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { AddButton } from '../../page/add-button.tsx';
import { EmptyState } from '../../page/empty-state.tsx';
import { Page } from '../../page/page.tsx';
import { PagedTable } from '../../page/paged-table.tsx';
import { Panel } from '../../page/panel.tsx';
import { SearchInput } from '../../page/search-input.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { type Ticks, useTicks } from '../../page/use-ticks.ts';
import { useCanEdit } from '../../session/use-actor.ts';
import { ItemExportDialog } from '../../spreadsheets/item-export-dialog.tsx';
import { ItemImportDialog } from '../../spreadsheets/item-import-dialog.tsx';
import { ItemCategoryTree } from '../categories/item-category-tree.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { itemColumns } from './item-columns.tsx';
import { messages } from './messages.ts';
import { type OpenItem, useItemEditor } from './use-item-editor.tsx';
import '../catalogue.css';

interface ItemTableProps {
  items: UseQueryResult<Paged<Item>>;
  filter: ItemSelection;
  ticks: Ticks<Item, ItemSelection>;
  onOpen: OpenItem;
}

function ItemTable({ items, filter, ticks, onOpen }: ItemTableProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const navigate = useNavigate();
  const { page, setPage, setFilter } = useListParams();
  const salesOf = useItemSales(items.data?.rows.map(({ id }) => id) ?? []);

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
      <div className="item-filters toolbar">
        <Segmented
          aria-label={common.status}
          options={[{ value: 0, label: t.all }, ...statusOptions()]}
          value={filter.status ?? 0}
          onChange={(status) => setFilter('status', String(status || ''))}
        />
        <span className="grow" />
        <SearchInput
          label={common.searchItems}
          value={filter.search ?? ''}
          onSearch={(search) => setFilter('search', search)}
        />
      </div>
      <PagedTable
        query={items}
        columns={itemColumns(onOpen, salesOf)}
        rowSelection={canEdit ? ticks.rowSelection : undefined}
        page={page}
        onPage={setPage}
        empty={empty}
      />
      {/* Below the rows, so that the first tick moves none of them. */}
      {ticks.count > 0 && <BulkBar ticks={ticks} filter={filter} />}
    </Panel>
  );
}

export function ItemsPage(): ReactNode {
  const t = useMessages(messages);
  const canEdit = useCanEdit();
  const categories = useCategories(itemCategory).data;
  const { page, filter: given, setFilter } = useListParams();
  const cid = Number(given('cid')) || undefined;
  const filter = { cid, status: Number(given('status')) || undefined, search: given('search') || undefined };
  const items = useApiQuery(itemApi.list, { query: { ...filter, page }, keepPrevious: true });
  const editor = useItemEditor();
  const [dialog, setDialog] = useState<'import' | 'export'>();

  const total = items.data?.total;
  const ticks = useTicks<Item, ItemSelection>({
    query: items,
    filter,
    scope: `${cid} ${filter.status}`,
    idOf: ({ id }) => id,
  });
  const place = cid ? categories?.trailOf(cid).map(nameOf).join(' / ') || `#${cid}` : t.allCategories;
  const leaf = cid && categories?.get(cid) && categories.childrenOf(cid).length === 0 ? cid : undefined;

  const actions = (
    <>
      <Button
        icon={<DownloadOutlined aria-hidden />}
        disabled={total === undefined}
        onClick={() => setDialog('export')}
      >
        {t.export}
      </Button>
      {canEdit && (
        <Button icon={<UploadOutlined aria-hidden />} onClick={() => setDialog('import')}>
          {t.import}
        </Button>
      )}
      <AddButton onClick={() => editor.create(leaf)}>{t.add}</AddButton>
    </>
  );

  return (
    <Page
      title={t.title}
      description={total === undefined ? place : `${place} · ${t.count(total)}`}
      actions={actions}
      aside={<ItemCategoryTree selectedId={cid} onSelect={(id) => setFilter('cid', String(id ?? ''))} />}
    >
      <ItemTable items={items} filter={filter} ticks={ticks} onOpen={editor.open} />
      {editor.drawer}
      {dialog === 'export' && (
        <ItemExportDialog
          filter={filter}
          chosen={ticks.count > 0 ? ticks.which : undefined}
          total={ticks.count || (total ?? 0)}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'import' && <ItemImportDialog onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
