import { App } from 'antd';
import type { ReactNode } from 'react';
import { createHashRouter, Navigate, type RouteObject, RouterProvider } from 'react-router';
import { LoadingState } from '../page/loading-state.tsx';
import { RenewSignIn } from '../session/renew-sign-in.tsx';
import { Layout } from './layout.tsx';
import { NotFound, PageFailure, RoleGate } from './route-notices.tsx';
import type { Section } from './section.ts';
import { SECTION_GROUPS } from './sections.tsx';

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
    hydrateFallbackElement: <LoadingState />,
    children: [
      {
        errorElement: <PageFailure />,
        children: [
          { index: true, element: <Navigate to="/content" replace /> },
          ...SECTION_GROUPS.flatMap((group) => group.sections.map(routeOf)),
          { path: '*', element: <NotFound /> },
        ],
      },
    ],
  },
]);

export default function Workspace(): ReactNode {
  return (
    <App>
      <RouterProvider router={router} />
      <RenewSignIn />
    </App>
  );
}
