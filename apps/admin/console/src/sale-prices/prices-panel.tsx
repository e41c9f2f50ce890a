import { PlusOutlined, TagsOutlined, UploadOutlined } from '@ant-design/icons';
import {
  type ChosenPrices,
  type ListedPrice,
  PRICE_WARNING_CODES,
  type PriceFilter,
  salePriceApi,
} from '@taotao/admin-api';
import { type Campaign, item, MAX_SALE_PRICES, salePrice } from '@taotao/model';
import { Button, Select, type TableColumnType } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { isCostly, priceFlags } from '../effects/price-warning.tsx';
import { useCheckedSave } from '../effects/use-checked-save.tsx';
import { ItemCell } from '../entities/item-cell.tsx';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { ActionMenu } from '../page/action-menu.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { menuColumn } from '../page/fitted-table.tsx';
import { PagedTable } from '../page/paged-table.tsx';
import { Panel } from '../page/panel.tsx';
import { SearchInput } from '../page/search-input.tsx';
import { StateBadge } from '../page/state-badge.tsx';
import { TickBar } from '../page/tick-bar.tsx';
import { useListParams } from '../page/use-list-params.ts';
import { useTicks } from '../page/use-ticks.ts';
import { useCanEdit } from '../session/use-actor.ts';
import { SalePriceExportButton, SalePriceImportDialog } from '../spreadsheets/sale-price-import-dialog.tsx';
import { ItemPicker } from './item-picker.tsx';
import { LiveNotice } from './live-notice.tsx';
import { messages } from './messages.ts';
import { priceColumns } from './price-columns.tsx';
import { RuleDialog, type RuleSubject } from './rule-dialog.tsx';
import './sale-prices.css';

type Task =
  { kind: 'add' | 'import' } | { kind: 'change'; subject: RuleSubject } | { kind: 'history'; row: ListedPrice };

const titleOf = ({ title, itemId }: ListedPrice): string => title || `#${itemId}`;

function PricedItemCell({ row, onOpen }: { row: ListedPrice; onOpen?: () => void }): ReactNode {
  const flags = useMessages(priceFlags);
  const title = onOpen ? (
    <Button type="link" className="row-title" onClick={onOpen}>
      {titleOf(row)}
    </Button>
  ) : (
    titleOf(row)
  );
  return (
    <ItemCell image={row.image} title={title}>
      <span className="price-flags">
        {row.itemId}
        {row.warnings.map((code) => (
          <StateBadge key={code} tone={isCostly(code) ? 'bad' : 'warning'}>
            {flags[code]}
          </StateBadge>
        ))}
      </span>
    </ItemCell>
  );
}

function PriceFilters({ filter }: { filter: PriceFilter }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const flags = useMessages(priceFlags);
  const { setFilter } = useListParams();
  return (
    <>
      <SearchInput
        label={common.searchItems}
        value={filter.search ?? ''}
        onSearch={(text) => setFilter('search', text)}
      />
      <Select<string>
        className="price-filter"
        aria-label={t.flag}
        virtual={false}
        options={[
          { value: '', label: t.anyPrice },
          ...PRICE_WARNING_CODES.map((value) => ({ value, label: flags[value] })),
        ]}
        value={filter.warning ?? ''}
        onChange={(warning) => setFilter('warning', warning)}
      />
    </>
  );
}

export function PricesPanel({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const checkedSave = useCheckedSave();
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const { page, setPage, filter: given } = useListParams();
  const filter = {
    search: given('search') || undefined,
    warning: PRICE_WARNING_CODES.find((code) => code === given('warning')),
  };
  const params = { id: campaign.id };
  const query = useApiQuery(salePriceApi.list, { params, query: { ...filter, page }, keepPrevious: true });
  const ticks = useTicks({ query, filter, scope: filter.warning, idOf: ({ itemId }) => itemId });

  const changeOne = (row: ListedPrice): void =>
    setTask({ kind: 'change', subject: { items: { ids: [row.itemId] }, title: titleOf(row), price: row.price } });

  function changeTicked(): void {
    setTask({ kind: 'change', subject: { items: { priced: ticks.which }, title: t.priceOfMany(ticks.count) } });
  }

  async function remove(body: ChosenPrices, count: number): Promise<void> {
    const question = { title: t.removeQuestion(count), content: t.removeEffect, okText: common.remove, danger: true };
    const done = campaign.armed ? undefined : t.removed;
    if (await checkedSave(salePriceApi.remove, { params, body }, { question, done })) ticks.setAll(false);
  }

  const columns: TableColumnType<ListedPrice>[] = [
    {
      title: say(item.label),
      render: (_, row) => <PricedItemCell row={row} onOpen={canEdit ? () => changeOne(row) : undefined} />,
    },
    ...priceColumns<ListedPrice>('lg'),
    {
      ...menuColumn(),
      render: (_, row) => (
        <ActionMenu
          name={titleOf(row)}
          actions={[
            canEdit && { label: t.change, run: () => changeOne(row) },
            { label: common.history, run: () => setTask({ kind: 'history', row }) },
            canEdit && { label: common.remove, danger: true, run: () => remove({ ids: [row.itemId] }, 1) },
          ]}
        />
      ),
    },
  ];

  const actions = (
    <>
      <SalePriceExportButton campaign={campaign} />
      {canEdit && (
        <Button icon={<UploadOutlined aria-hidden />} onClick={() => setTask({ kind: 'import' })}>
          {t.import}
        </Button>
      )}
      {canEdit && (
        <Button icon={<PlusOutlined aria-hidden />} onClick={() => setTask({ kind: 'add' })}>
          {t.add}
        </Button>
      )}
    </>
  );
  const empty =
    filter.search || filter.warning ? (
      <EmptyState title={common.noMatch} />
    ) : (
      <EmptyState icon={<TagsOutlined />} title={t.none} hint={canEdit && t.noneHint} />
    );

  return (
    <Panel flush tools={<PriceFilters filter={filter} />} extra={actions}>
      {canEdit && <LiveNotice campaign={campaign} banner />}
      <PagedTable
        query={query}
        rowKey="itemId"
        columns={columns}
        rowSelection={canEdit ? ticks.rowSelection : undefined}
        page={page}
        onPage={setPage}
        empty={empty}
      />
      {ticks.count > 0 && (
        <TickBar className="bulk-bar" ticks={ticks} most={MAX_SALE_PRICES}>
          <Button onClick={changeTicked}>{t.change}</Button>
          <AsyncButton danger onClick={() => remove(ticks.which, ticks.count)}>
            {common.remove}
          </AsyncButton>
        </TickBar>
      )}
      {task?.kind === 'add' && <ItemPicker campaign={campaign} onClose={close} />}
      {task?.kind === 'import' && <SalePriceImportDialog campaign={campaign} onClose={close} />}
      {task?.kind === 'change' && (
        <RuleDialog campaign={campaign} subject={task.subject} onSaved={() => ticks.setAll(false)} onClose={close} />
      )}
      {task?.kind === 'history' && (
        <HistoryDrawer model={salePrice} id={task.row.id} name={titleOf(task.row)} onClose={close} />
      )}
    </Panel>
  );
}
