import './item.css';
import type { ListedItem } from '@taotao/client';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { itemQuery, ON_SALE } from '../api.ts';
import { Html } from '../html.tsx';
import { RecentlyViewed, rememberViewed } from '../list/recently-viewed.tsx';
import { useCategoryPath } from '../menu/categories.ts';
import { Empty, Pending } from '../notice.tsx';
import { imagesOf } from '../picture.tsx';
import { Price } from '../price.tsx';
import { HOME_HREF, listHref } from '../routes.ts';
import { text } from '../text.ts';
import { useLoad } from '../use-load.ts';
import { useTitle } from '../use-title.ts';
import { Gallery } from './gallery.tsx';
import { Fact, Parameters } from './parameters.tsx';

function Offer({ item }: { item: ListedItem }): VNode {
  return (
    <div class="offer">
      <h1>{item.title}</h1>
      {item.sellPoint && <Html html={item.sellPoint} />}
      <p class="offer-price">{item.status === ON_SALE ? <Price item={item} /> : text.offSale}</p>
      <table class="facts">
        <tbody>
          {item.status === ON_SALE && (
            <Fact name={text.stock} value={item.num > 0 ? text.inStock(item.num) : text.soldOut} />
          )}
          <Fact name={text.itemNumber} value={item.id} />
          {item.barcode && <Fact name={text.barcode} value={item.barcode} />}
        </tbody>
      </table>
    </div>
  );
}

export function ItemView({ id }: { id: number }): VNode {
  const details = useLoad(itemQuery(id));
  const found = details.data?.item;
  const path = useCategoryPath(found?.cid);
  useTitle(found?.title);
  useEffect(() => {
    if (found) rememberViewed(found.id);
  }, [found?.id]);
  if (!details.data) return <Pending load={details} />;
  const { item, description, paramData } = details.data;
  if (!item) return <Empty message={text.noItem} />;
  return (
    <>
      <nav class="trail" aria-label={text.trail}>
        <a href={HOME_HREF}>{text.home}</a>
        {path.map((category) => (
          <a key={category.id} href={listHref({ cid: category.id })}>
            {category.name}
          </a>
        ))}
      </nav>
      <article class="item panel">
        <Gallery images={imagesOf(item.image)} title={item.title} />
        <Offer item={item} />
      </article>
      <div class="item-details">
        {description && (
          <section class="description panel">
            <h2>{text.description}</h2>
            <Html html={description} />
          </section>
        )}
        <Parameters paramData={paramData} />
      </div>
      <RecentlyViewed except={id} />
    </>
  );
}
