import { type ItemSelection, itemApi } from '@taotao/admin-api';
import { type Campaign, type Item, ItemStatus, item, itemCategory, MAX_SALE_PRICES } from '@taotao/model';
import { Button, Checkbox, Drawer } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { CategoryName } from '../entities/category-name.tsx';
import { ItemCell } from '../entities/item-cell.tsx';
import { ItemStatusBadge } from '../entities/item-status.tsx';
import { showPrice } from '../entities/price.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { EmptyState } from '../page/empty-state.tsx';
import { PagedTable } from '../page/paged-table.tsx';
import { SearchInput } from '../page/search-input.tsx';
import { TickBar } from '../page/tick-bar.tsx';
import { useReturnFocus } from '../page/use-return-focus.ts';
import { useTicks } from '../page/use-ticks.ts';
import { CategorySelect } from '../tree/category-select.tsx';
import { messages } from './messages.ts';
import { RuleDialog } from './rule-dialog.tsx';

/** Picks items one by one, or all of a category or a search, and then asks for their price. */
export function ItemPicker({ campaign, onClose }: { campaign: Campaign; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  useReturnFocus();
  const [{ page, ...filter }, setShown] = useState<ItemSelection & { page: number }>({ page: 1 });
  const [isPricing, setIsPricing] = useState(false);
  const query = useApiQuery(itemApi.list, { query: { ...filter, page }, keepPrevious: true });
  const ticks = useTicks({ query, filter, idOf: ({ id }) => id });
  const narrow = (change: ItemSelection): void => setShown({ ...filter, ...change, page: 1 });

  // Above the rows, so that the keyboard does not have to pass them all.
  const bar = (
    <TickBar className="picker-bar" ticks={ticks} most={MAX_SALE_PRICES}>
      <Button type="primary" disabled={ticks.count === 0} onClick={() => setIsPricing(true)}>
        {t.next}
      </Button>
    </TickBar>
  );

  return (
    <Drawer open size={780} title={t.add} onClose={onClose}>
      <div className="stack picker">
        <div className="toolbar">
          <SearchInput
            label={common.searchItems}
            value={filter.search ?? ''}
            onSearch={(search) => narrow({ search: search || undefined })}
          />
          <CategorySelect
            className="picker-category"
            model={itemCategory}
            aria-label={say(itemCategory.label)}
            placeholder={t.anyCategory}
            allowClear
            value={filter.cid}
            onChange={(cid) => narrow({ cid })}
          />
          <Checkbox
            checked={filter.status !== undefined}
            onChange={({ target }) => narrow({ status: target.checked ? ItemStatus.onSale : undefined })}
          >
            {t.onSaleOnly}
          </Checkbox>
        </div>
        {ticks.total > MAX_SALE_PRICES && <span className="muted">{t.tooMany(MAX_SALE_PRICES)}</span>}
        {bar}
        <PagedTable<Item>
          query={query}
          page={page}
          onPage={(next) => setShown({ ...filter, page: next })}
          empty={<EmptyState title={common.noMatch} />}
          rowSelection={ticks.rowSelection}
          columns={[
            {
              title: say(item.label),
              render: (_, { id, title, image, cid, status }) => (
                <ItemCell image={image} title={title}>
                  {status !== ItemStatus.onSale && <ItemStatusBadge status={status} />} {id} ·{' '}
                  <CategoryName model={itemCategory} id={cid} />
                </ItemCell>
              ),
            },
            {
              title: t.listPrice,
              responsive: ['md'],
              width: 120,
              align: 'right',
              render: (_, { price }) => showPrice(price),
            },
          ]}
        />
      </div>
      {isPricing && (
        <RuleDialog
          campaign={campaign}
          subject={{ items: ticks.which, title: t.priceOfMany(ticks.count), isAdding: true }}
          onSaved={onClose}
          onClose={() => setIsPricing(false)}
        />
      )}
    </Drawer>
  );
}
