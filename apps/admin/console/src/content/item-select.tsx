import { itemApi } from '@taotao/admin-api';
import { type Item, ItemStatus } from '@taotao/model';
import { Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { explainError } from '../api/explain-error.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { ItemCell } from '../entities/item-cell.tsx';
import { ItemStatusBadge } from '../entities/item-status.tsx';
import { showPrice } from '../entities/price.tsx';
import { useItem } from '../entities/use-item.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useSettled } from '../page/use-settled.ts';
import { messages } from './messages.ts';

function ItemChoice({ item: { id, title, image, price, status } }: { item: Item }): ReactNode {
  return (
    <ItemCell image={image} title={<div className="ellipsis">{title}</div>}>
      {showPrice(price)} · {id} {status !== ItemStatus.onSale && <ItemStatusBadge status={status} />}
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
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  // The last search's items are not kept meanwhile, since Enter would pick the first of them.
  const found = useApiQuery(itemApi.list, { query: { search }, enabled: useSettled(search) && open });
  const chosen = useItem(value);
  const options = found.data?.rows.map((item) => ({ value: item.id, label: item.title, item }));

  return (
    <Select<number, { value: number; label: string; item: Item }>
      id={id}
      className="item-select"
      allowClear
      virtual={false}
      listHeight={320}
      placeholder={t.searchItems}
      value={value ?? undefined}
      options={options}
      showSearch={{ searchValue: typed, onSearch: (text) => setTyped(text.slice(0, 200)), filterOption: false }}
      notFoundContent={found.error ? explainError(found.error) : found.data ? common.noMatch : `${common.loading}…`}
      optionRender={({ data }) => <ItemChoice item={data.item} />}
      labelRender={() => (chosen ? <ItemChoice item={chosen} /> : `#${value}`)}
      onOpenChange={setOpen}
      onChange={(itemId) => onChange?.(itemId ?? null)}
      onSelect={(_id, { item }) => onPick(item)}
    />
  );
}
