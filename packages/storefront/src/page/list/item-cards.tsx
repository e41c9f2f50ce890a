import './list.css';
import type { ListedItem } from '@taotao/client';
import type { VNode } from 'preact';
import { textOf } from '../html.tsx';
import { imagesOf, Picture } from '../picture.tsx';
import { Price } from '../price.tsx';
import { itemHref } from '../routes.ts';
import { text } from '../text.ts';

export function ItemCard({ item, showsStock }: { item: ListedItem; showsStock?: boolean }): VNode {
  return (
    <a class="card panel" href={itemHref(item.id)}>
      <Picture src={imagesOf(item.image)[0]} alt="" />
      <h3>{item.title}</h3>
      <p>{textOf(item.sellPoint)}</p>
      <div class="prices">
        <Price item={item} />
      </div>
      {item.num <= 0 && <small class="stock sold-out">{text.soldOut}</small>}
      {item.num > 0 && showsStock && <small class="stock">{text.inStock(item.num)}</small>}
    </a>
  );
}

export function ItemCards({ items }: { items: readonly ListedItem[] }): VNode {
  return (
    <div class="grid">
      {items.map((item) => (
        <ItemCard key={item.id} item={item} />
      ))}
    </div>
  );
}
