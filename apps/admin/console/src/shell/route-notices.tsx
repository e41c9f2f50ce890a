import type { Role } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { Link, Outlet, useRouteError } from 'react-router';
import { useMessages } from '../i18n/messages.ts';
import { EmptyState } from '../page/empty-state.tsx';
import { ErrorState } from '../page/error-state.tsx';
import { hasRole, useActor } from '../session/use-actor.ts';
import { messages } from './messages.ts';

export function NotFound({ title }: { title?: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <EmptyState title={title ?? t.notFound}>
      <Link to="/content">{t.home}</Link>
    </EmptyState>
  );
}

export function RoleGate({ needed }: { needed: Role }): ReactNode {
  const t = useMessages(messages);
  return hasRole(useActor(), needed) ? <Outlet /> : <NotFound title={t.adminsOnly} />;
}

/** The usual cause is a script that a newer release has replaced, which a reload mends. */
export function PageFailure(): ReactNode {
  return <ErrorState error={useRouteError()} onRetry={() => location.reload()} />;
}
