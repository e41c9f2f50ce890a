import { useQuery } from '@tanstack/react-query';
import type { Shop } from '@taotao/admin/api';
import { type ReactNode, useRef } from 'react';
import { Outlet, useNavigation } from 'react-router';
import { api } from '../api/api.ts';
import { useMessages } from '../i18n/messages.ts';
import { QueryView } from '../page/query-view.tsx';
import { PendingBanner } from '../saving/pending-banner.tsx';
import { createShopTime, type ShopTime } from '../time/shop-time.ts';
import { ShopTimeContext } from '../time/use-shop-time.ts';
import './layout.css';
import { messages } from './messages.ts';
import { Sidebar } from './sidebar.tsx';

async function readShop(): Promise<Shop & { time: ShopTime }> {
  const shop = await api.get<Shop>('/shop');
  return { ...shop, time: createShopTime(shop.timeZone, shop.now - Date.now()) };
}

export function Layout(): ReactNode {
  const t = useMessages(messages);
  const main = useRef<HTMLElement>(null);
  const navigating = useNavigation().state === 'loading';
  const shop = useQuery({ queryKey: ['shop'], queryFn: readShop, staleTime: Infinity });
  return (
    <QueryView query={shop}>
      {({ time, storefrontUrl }) => (
        <ShopTimeContext value={time}>
          <div className="layout">
            <button type="button" className="skip-link" onClick={() => main.current?.focus()}>
              {t.skip}
            </button>
            <Sidebar storefrontUrl={storefrontUrl} />
            <main ref={main} tabIndex={-1} aria-busy={navigating}>
              <PendingBanner />
              <Outlet />
            </main>
          </div>
        </ShopTimeContext>
      )}
    </QueryView>
  );
}
