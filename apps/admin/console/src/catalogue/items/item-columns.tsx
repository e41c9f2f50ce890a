import type { AdminItem } from '@taotao/admin/api';
import { Button, type TableColumnsType } from 'antd';
import { fieldLabel } from '../../history/entity-view.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { translate } from '../../i18n/messages.ts';
import { splitImages } from '../../images/split-images.ts';
import { Thumbnail } from '../../images/thumbnail.tsx';
import { CategoryName } from '../../tree/category-name.tsx';
import { ItemMenu } from './item-menu.tsx';
import { ItemStatusBadge } from './item-status.tsx';
import { itemView, showPrice } from './item-view.tsx';
import { messages } from './messages.ts';
import type { OpenItem } from './use-item-editor.tsx';

export function itemColumns(onOpen: OpenItem): TableColumnsType<AdminItem> {
  const common = translate(commonMessages);
  return [
    {
      title: translate(messages).item,
      render: (_, { id, title, image, cid }) => (
        <div className="item-cell">
          <Thumbnail url={splitImages(image)[0]} width={44} />
          <div className="grow">
            <Button type="link" className="row-title" title={title} onClick={() => onOpen(id)}>
              {title || common.untitled}
            </Button>
            <div className="row-note ellipsis">
              {id} · <CategoryName path="/item-categories" id={cid} />
            </div>
          </div>
        </div>
      ),
    },
    { title: fieldLabel(itemView, 'price'), width: 124, align: 'right', render: (_, { price }) => showPrice(price) },
    {
      title: fieldLabel(itemView, 'num'),
      width: 96,
      align: 'right',
      render: (_, { num }) => (
        <span className={num > 0 ? 'amount' : 'amount tone-bad'}>{num.toLocaleString('en')}</span>
      ),
    },
    {
      title: common.status,
      width: 112,
      align: 'center',
      render: (_, { status }) => <ItemStatusBadge status={status} />,
    },
    {
      title: common.actions,
      width: 88,
      align: 'center',
      render: (_, item) => <ItemMenu item={item} onOpen={onOpen} />,
    },
  ];
}
