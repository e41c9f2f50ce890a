import { cacheApi, type WebhookStatus } from '@taotao/admin-api';
import type { ReactNode } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { useMessages } from '../i18n/messages.ts';
import { FittedTable } from '../page/fitted-table.tsx';
import { Panel } from '../page/panel.tsx';
import { StateBadge } from '../page/state-badge.tsx';
import { TimeText } from '../time/time-text.tsx';
import { messages } from './messages.ts';
import './cache.css';

/** On a busy shop something is nearly always on its way. */
const SLOW_MS = 5000;

function ReceiverState({ fault, failures, waitingMs }: WebhookStatus): ReactNode {
  const t = useMessages(messages);
  const seconds = Math.ceil((waitingMs ?? 0) / 1000);
  if (fault === null && (waitingMs ?? 0) < SLOW_MS) return <StateBadge tone="good">{t.upToDate}</StateBadge>;
  const waited = seconds < 120 ? t.waitedSeconds(seconds) : t.waitedMinutes(Math.floor(seconds / 60));
  return (
    <>
      <StateBadge tone={fault ? 'bad' : 'warning'}>{fault ? t.failing : t.slowReceiver}</StateBadge>{' '}
      <span className="muted">
        {waited} {fault && t.failedTries(failures, fault)}
      </span>
    </>
  );
}

/** Shown only where receivers are set. */
export function WebhooksPanel(): ReactNode {
  const t = useMessages(messages);
  const receivers = useApiQuery(cacheApi.webhooks, { refetchInterval: 2000 }).data;
  if (!receivers?.length) return null;
  return (
    <Panel flush title={t.webhooks} extra={<span className="muted">{t.webhooksHint}</span>}>
      <FittedTable<WebhookStatus>
        rowKey="name"
        dataSource={receivers}
        pagination={false}
        columns={[
          { title: t.receiver, width: '32%', render: (_, { name }) => <code className="receiver-name">{name}</code> },
          { title: t.receiverState, responsive: ['md'], render: (_, status) => <ReceiverState {...status} /> },
          {
            title: t.lastDelivery,
            width: 200,
            responsive: ['md'],
            render: (_, { deliveredAt }) => <TimeText at={deliveredAt} />,
          },
        ]}
      />
    </Panel>
  );
}
