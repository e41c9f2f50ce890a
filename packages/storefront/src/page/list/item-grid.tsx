import './list.css';
import type { VNode } from 'preact';
import { ITEMS_PER_PAGE, type Item, readItems } from '../api.ts';
import { textOf } from '../html.tsx';
import { Empty, Pending } from '../notice.tsx';
import { imagesOf, Picture } from '../picture.tsx';
import { Price } from '../price.tsx';
import { itemHref } from '../routes.ts';
import { text } from '../text.ts';
import { useLoad } from '../use-load.ts';
import { Pager } from './pager.tsx';

function ItemCard({ item }: { item: Item }): VNode {
  return (
    <a class="card panel" href={itemHref(item.id)}>
      <Picture src={imagesOf(item.image)[0]} alt="" />
      <h3>{item.title}</h3>
      <p>{textOf(item.sellPoint)}</p>
      <div>
        <Price fen={item.price} />
        {item.num <= 0 && <small>{text.soldOut}</small>}
      </div>
    </a>
  );
}

export function ItemGrid({ heading, cid, page }: { heading: VNode; cid: number | null; page: number }): VNode {
  const list = useLoad(() => readItems(cid, page), `${cid}/${page}`);
  if (!list.data) return <Pending load={list} />;
  const { total, rows } = list.data;
  return (
    <>
      <header class="grid-heading">
        {heading}
        <small>{text.itemCount(total)}</small>
      </header>
      {rows.length === 0 && <Empty message={text.noItems} />}
      <div class="grid">
        {rows.map((item) => (
          <ItemCard key={item.id} item={item} />
        ))}
      </div>
      {total > ITEMS_PER_PAGE && <Pager cid={cid} page={page} last={Math.ceil(total / ITEMS_PER_PAGE)} />}
    </>
  );
}
