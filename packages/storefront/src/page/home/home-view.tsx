import './home.css';
import type { Page } from '@taotao/client';
import type { VNode } from 'preact';
import { SLOTS } from '../api.ts';
import { ItemGrid } from '../list/item-grid.tsx';
import { RecentlyViewed } from '../list/recently-viewed.tsx';
import type { Category } from '../menu/categories.ts';
import { Menu } from '../menu/menu.tsx';
import { Pending } from '../notice.tsx';
import { NEWEST_ITEMS } from '../routes.ts';
import { text } from '../text.ts';
import type { Load } from '../use-load.ts';
import { useTitle } from '../use-title.ts';
import { Advert } from './advert.tsx';
import { Banners } from './banners.tsx';
import { News } from './news.tsx';
import { Shelf } from './shelf.tsx';

export function HomeView({ page, categories }: { page: Load<Page>; categories: Category[] }): VNode {
  useTitle(text.home);
  const { [SLOTS.banners]: banners = [], [SLOTS.ads]: ads = [], [SLOTS.news]: news = [] } = page.data?.content ?? {};
  return (
    <>
      <h1 class="unseen">{text.shop}</h1>
      {!page.data && <Pending load={page} />}
      <div class="hero">
        {categories.length > 0 && <Menu categories={categories} />}
        {banners.length > 0 && <Banners banners={banners} />}
        {news.length > 0 && <News stories={news} />}
      </div>
      <div class="adverts">
        {ads.map((ad) => (
          <Advert key={ad.id} content={ad} />
        ))}
      </div>
      <Shelf />
      <ItemGrid heading={<h2>{text.newItems}</h2>} place={NEWEST_ITEMS} />
      <RecentlyViewed />
    </>
  );
}
