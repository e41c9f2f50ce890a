import { type ItemSale, itemApi, shopApi } from '@taotao/admin-api';
import { type Item, ItemStatus, itemCategory, item as itemModel } from '@taotao/model';
import { Button, type TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import { call } from '../../api/api.ts';
import { useApiQuery } from '../../api/use-api-query.ts';
import { CategoryName } from '../../entities/category-name.tsx';
import { fieldLabel } from '../../entities/entity-view.tsx';
import { ItemCell } from '../../entities/item-cell.tsx';
import { PriceNow } from '../../entities/item-sales.tsx';
import { ItemStatusBadge } from '../../entities/item-status.tsx';
import { RowMenu } from '../../history/row-menu.tsx';
import { commonMessages } from '../../i18n/common-messages.ts';
import { say, translate, useMessages } from '../../i18n/messages.ts';
import type { Action } from '../../page/action-menu.tsx';
import { menuColumn } from '../../page/fitted-table.tsx';
import { useSave } from '../../saving/use-save.ts';
import { useCanEdit } from '../../session/use-actor.ts';
import { messages } from './messages.ts';
import { SaleNotes } from './sale-notes.tsx';
import type { OpenItem } from './use-item-editor.tsx';

function ItemMenu({ item, onOpen }: { item: Item; onOpen: OpenItem }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const { save } = useSave();
  const shop = useApiQuery(shopApi.read).data;
  const { id, etag } = item;
  const isDeleted = item.status === ItemStatus.deleted;

  const setStatus = (label: string, status: number): Action | false =>
    canEdit &&
    status !== item.status && {
      label,
      run: () => save(call(itemApi.update, { params: { id }, body: { status, etag } })),
    };

  return (
    <RowMenu
      model={itemModel}
      row={item}
      name={item.title}
      actions={[
        canEdit && { label: common.edit, run: () => onOpen(id) },
        setStatus(t.putOnSale, ItemStatus.onSale),
        setStatus(isDeleted ? t.restore : t.takeOffSale, ItemStatus.offSale),
        canEdit && { label: t.duplicate, run: () => onOpen(id, 'copy') },
        shop !== undefined &&
          !isDeleted && {
            label: t.seeInShop,
            run: () => open(`${shop.storefrontUrl}#/item/${id}`, '_blank', 'noopener'),
          },
      ]}
    />
  );
}

export function itemColumns(onOpen: OpenItem, salesOf: (id: number) => ItemSale[]): TableColumnType<Item>[] {
  const common = translate(commonMessages);
  return [
    {
      title: say(itemModel.label),
      render: (_, { id, title, image, cid, price }) => (
        <ItemCell
          image={image}
          below={<SaleNotes listPrice={price} sales={salesOf(id)} most={2} />}
          title={
            <Button type="link" className="row-title" title={title} onClick={() => onOpen(id)}>
              {title || common.untitled}
            </Button>
          }
        >
          {id} · <CategoryName model={itemCategory} id={cid} />
        </ItemCell>
      ),
    },
    {
      title: fieldLabel(itemModel, 'price'),
      responsive: ['lg'],
      width: 120,
      align: 'right',
      render: (_, item) => <PriceNow item={item} sales={salesOf(item.id)} />,
    },
    {
      title: fieldLabel(itemModel, 'num'),
      responsive: ['lg'],
      width: 84,
      align: 'right',
      render: (_, { num }) => (
        <span className={num > 0 ? 'amount' : 'amount tone-bad'}>{num.toLocaleString('en')}</span>
      ),
    },
    {
      title: common.status,
      responsive: ['lg'],
      width: 104,
      align: 'center',
      render: (_, { status }) => <ItemStatusBadge status={status} />,
    },
    {
      ...menuColumn(),
      render: (_, item) => <ItemMenu item={item} onOpen={onOpen} />,
    },
  ];
}
