import type { AdminItem } from '@taotao/admin/api';
import { yuanOf } from '@taotao/admin/yuan';
import type { ReactNode } from 'react';
import { defineEntityView } from '../../history/entity-view.ts';
import { splitImages } from '../../images/split-images.ts';
import { Thumbnail } from '../../images/thumbnail.tsx';
import { CategoryName } from '../../tree/category-name.tsx';
import { paramDataAsText } from '../parameters/param-data.ts';
import { ItemStatusBadge } from './item-status.tsx';

const YUAN = new Intl.NumberFormat('zh-CN', { style: 'currency', currency: 'CNY' });

export function showPrice(fen: number): ReactNode {
  return <span className="amount">{YUAN.format(yuanOf(fen) as `${number}`)}</span>;
}

function showImages(list: string): ReactNode {
  return (
    <div className="toolbar" title={list}>
      {[...new Set(splitImages(list))].map((url) => (
        <Thumbnail key={url} url={url} />
      ))}
    </div>
  );
}

export const itemView = defineEntityView<AdminItem>({
  entity: 'item',
  path: '/items',
  name: ['Item', '商品'],
  link: (id) => `/items?search=${id}`,
  fields: {
    title: { label: ['Title', '商品标题'] },
    sellPoint: { label: ['Selling point', '卖点'] },
    cid: { label: ['Category', '类目'], show: (id) => <CategoryName path="/item-categories" id={id} /> },
    price: { label: ['Price', '价格'], show: showPrice },
    num: { label: ['Stock', '库存'] },
    barcode: { label: ['Barcode', '条形码'] },
    status: { label: ['Status', '状态'], show: (status) => <ItemStatusBadge status={status} /> },
    image: { label: ['Images', '图片'], show: showImages },
    itemDesc: { label: ['Description', '商品描述'] },
    paramData: { label: ['Parameters', '规格参数'], asText: paramDataAsText },
  },
});
