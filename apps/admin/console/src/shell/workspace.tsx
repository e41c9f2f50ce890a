import { useQuery } from '@tanstack/react-query';
import { type Role, roleCovers, shopApi } from '@taotao/admin-api';
import { App } from 'antd';
import type { ReactNode } from 'react';
import { createHashRouter, Link, Navigate, Outlet, type RouteObject, RouterProvider } from 'react-router';
import { read } from '../api/api.ts';
import { useMessages } from '../i18n/messages.ts';
import { EmptyState } from '../page/empty-state.tsx';
import { LoadFailure } from '../page/load-failure.tsx';
import { LoadingState } from '../page/loading-state.tsx';
import { QueryView } from '../page/query-view.tsx';
import { RenewSignIn } from '../session/renew-sign-in.tsx';
import { useActor } from '../session/use-actor.ts';
import { createShopTime, type ShopTime } from '../time/shop-time.ts';
import { ShopTimeContext } from '../time/use-shop-time.ts';
import { Layout } from './layout.tsx';
import { messages } from './messages.ts';
import { SECTION_GROUPS, type Section } from './sections.tsx';

function NotFound({ title }: { title?: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <EmptyState title={title ?? t.notFound}>
      <Link to="/content">{t.home}</Link>
    </EmptyState>
  );
}

function RoleGate({ needed }: { needed: Role }): ReactNode {
  const t = useMessages(messages);
  return roleCovers(useActor().role, needed) ? <Outlet /> : <NotFound title={t.adminsOnly} />;
}

function routeOf({ path, params, role, load }: Section): RouteObject {
  return {
    element: <RoleGate needed={role ?? 'viewer'} />,
    children: [{ path: params ? `${path}/${params}` : path, lazy: { Component: load } }],
  };
}

// Hash routes need nothing of the server, and work under any proxy's path.
const router = createHashRouter([
  {
    element: <Layout />,
    errorElement: <LoadFailure />,
    hydrateFallbackElement: <LoadingState />,
    children: [
      {
        errorElement: <LoadFailure />,
        children: [
          { index: true, element: <Navigate to="/content" replace /> },
          ...SECTION_GROUPS.flatMap((group) => group.sections.map(routeOf)),
          { path: '*', element: <NotFound /> },
        ],
      },
    ],
  },
]);

async function readShopTime(): Promise<ShopTime> {
  const { timeZone, now } = await read(shopApi.read);
  return createShopTime(timeZone, now - Date.now());
}

export default function Workspace(): ReactNode {
  const shopTime = useQuery({ queryKey: ['shop time'], queryFn: readShopTime, staleTime: Infinity });
  return (
    <>
      <QueryView query={shopTime}>
        {(time) => (
          // Around `App`, which renders the questions, since they show times too.
          <ShopTimeContext value={time}>
            <App>
              <RouterProvider router={router} />
            </App>
          </ShopTimeContext>
        )}
      </QueryView>
      <RenewSignIn />
    </>
  );
}
