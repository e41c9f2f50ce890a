import type { AdminItem, Shop } from '@taotao/admin/api';
import { ItemStatus } from '@taotao/common';
import type { ReactNode } from 'react';
import { api } from '../../api/api.ts';
import { useApiQuery } from '../../api/use-api-query.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import type { Action } from '../../page/action-menu.tsx';
import { useSave } from '../../saving/use-save.ts';
import { useCanEdit } from '../../session/use-actor.ts';
import { RowMenu } from '../row-menu.tsx';
import { itemView } from './item-view.tsx';
import { messages } from './messages.ts';
import type { OpenItem } from './use-item-editor.tsx';

export function ItemMenu({ item, onOpen }: { item: AdminItem; onOpen: OpenItem }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const { attempt } = useSave();
  const shop = useApiQuery<Shop>('/shop').data;
  const { id, version } = item;
  const isDeleted = item.status === ItemStatus.deleted;

  const setStatus = (label: string, status: number): Action | false =>
    canEdit && status !== item.status && { label, run: () => attempt(api.patch(`/items/${id}`, { status, version })) };

  return (
    <RowMenu
      view={itemView}
      id={id}
      version={version}
      name={item.title}
      isDeleted={isDeleted}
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
