import { type ItemSale, itemApi } from '@taotao/admin-api';
import { type Item, ItemStatus } from '@taotao/model';
import { Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { explainError } from '../api/explain-error.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { ItemCell } from '../entities/item-cell.tsx';
import { PriceNow, useItemSales } from '../entities/item-sales.tsx';
import { ItemStatusBadge } from '../entities/item-status.tsx';
import { useItem } from '../entities/use-item.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useSettled } from '../page/use-settled.ts';

function ItemChoice({ item, sales }: { item: Item; sales: ItemSale[] }): ReactNode {
  const { id, title, image, status } = item;
  return (
    <ItemCell image={image} title={<div className="ellipsis">{title}</div>}>
      <PriceNow item={item} sales={sales} /> · {id}{' '}
      {status !== ItemStatus.onSale && <ItemStatusBadge status={status} />}
    </ItemCell>
  );
}

interface ItemSelectProps {
  id?: string;
  value?: number | null;
  onChange?: (id: number | null) => void;
  onPick: (item: Item) => void;
}

export function ItemSelect({ id, value, onChange, onPick }: ItemSelectProps): ReactNode {
  const common = useMessages(commonMessages);
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  // The last search's items are not kept meanwhile, since Enter would pick the first of them.
  const found = useApiQuery(itemApi.list, { query: { search }, enabled: useSettled(search) && open });
  const chosen = useItem(value);
  const options = found.data?.rows.map((item) => ({ value: item.id, label: item.title, item }));
  const salesOf = useItemSales([value, ...(found.data?.rows ?? []).map((item) => item.id)]);

  return (
    <Select<number, { value: number; label: string; item: Item }>
      id={id}
      className="item-select"
      allowClear
      virtual={false}
      listHeight={320}
      placeholder={common.searchItems}
      value={value ?? undefined}
      options={options}
      showSearch={{ searchValue: typed, onSearch: (text) => setTyped(text.slice(0, 200)), filterOption: false }}
      notFoundContent={found.error ? explainError(found.error) : found.data ? common.noMatch : `${common.loading}…`}
      optionRender={({ data }) => <ItemChoice item={data.item} sales={salesOf(data.value)} />}
      labelRender={() => (chosen ? <ItemChoice item={chosen} sales={salesOf(value)} /> : `#${value}`)}
      onOpenChange={setOpen}
      onChange={(itemId) => onChange?.(itemId ?? null)}
      onSelect={(_id, { item }) => onPick(item)}
    />
  );
}
