import { AuditOutlined } from '@ant-design/icons';
import { type AuditRecord, auditApi } from '@taotao/admin-api';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { EmptyState } from '../page/empty-state.tsx';
import { Page } from '../page/page.tsx';
import { PagedTable } from '../page/paged-table.tsx';
import { Panel } from '../page/panel.tsx';
import { useListParams } from '../page/use-list-params.ts';
import { TimeText } from '../time/time-text.tsx';
import { TokenName } from '../tokens/token-name.tsx';
import { AuditEvent } from './audit-event.tsx';
import { AuditFilters, useAuditFilters } from './audit-filters.tsx';
import { messages } from './messages.ts';
import './audit.css';

function actorOf({ actor, tokenId }: AuditRecord): ReactNode {
  if (actor === null) return '—';
  return tokenId === null ? <bdi>{actor}</bdi> : <TokenName name={actor} id={tokenId} />;
}

export function AuditPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const navigate = useNavigate();
  const { page, setPage } = useListParams();
  const filters = useAuditFilters();
  const query = useApiQuery(auditApi.list, { query: { ...filters, page }, keepPrevious: true });

  const empty = Object.values(filters).some((value) => value !== undefined) ? (
    <EmptyState title={common.noMatch}>
      <Button onClick={() => navigate('/audit')}>{t.clearFilters}</Button>
    </EmptyState>
  ) : (
    <EmptyState icon={<AuditOutlined />} title={t.none} />
  );

  return (
    <Page title={t.title} description={t.description}>
      <Panel flush>
        <AuditFilters />
        <PagedTable<AuditRecord>
          query={query}
          page={page}
          onPage={setPage}
          empty={empty}
          columns={[
            {
              title: t.when,
              responsive: ['lg'],
              width: 170,
              render: (_, record) => <TimeText at={record.createdAt} />,
            },
            { title: t.who, responsive: ['lg'], width: '18%', render: (_, record) => actorOf(record) },
            { title: t.event, render: (_, record) => <AuditEvent record={record} /> },
            {
              title: t.address,
              responsive: ['lg'],
              width: '17%',
              render: (_, record) => record.address ?? t.otherAddresses,
            },
          ]}
        />
      </Panel>
    </Page>
  );
}
