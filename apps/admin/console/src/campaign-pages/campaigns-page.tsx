import { FlagOutlined } from '@ant-design/icons';
import { campaignApi } from '@taotao/admin-api';
import type { Campaign } from '@taotao/model';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';
import { CampaignDrawer } from '../campaigns/campaign-drawer.tsx';
import { CampaignBadge } from '../campaigns/campaign-state.tsx';
import { messages } from '../campaigns/messages.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { AddButton } from '../page/add-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { Page } from '../page/page.tsx';
import { PagedTable } from '../page/paged-table.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { SearchInput } from '../page/search-input.tsx';
import { useListParams } from '../page/use-list-params.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { CampaignDetail } from './campaign-detail.tsx';
import '../campaigns/campaigns.css';

function CampaignList(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const [creating, setCreating] = useState(false);
  const { page, setPage, filter, setFilter } = useListParams();
  const search = filter('search');
  const query = useApiQuery(campaignApi.list, { query: { search, page }, keepPrevious: true });
  const actions = (
    <>
      <SearchInput label={t.searchNames} value={search} onSearch={(text) => setFilter('search', text)} />
      <AddButton onClick={() => setCreating(true)}>{t.newCampaign}</AddButton>
    </>
  );

  return (
    <Page title={t.campaigns} description={t.description} actions={actions}>
      <Panel flush>
        <PagedTable<Campaign>
          query={query}
          page={page}
          onPage={setPage}
          empty={
            <EmptyState icon={<FlagOutlined />} title={search ? common.noMatch : t.none} hint={!search && t.noneHint} />
          }
          columns={[
            { title: common.name, render: (_, { id, name }) => <Link to={`/campaigns/${id}`}>{name}</Link> },
            {
              title: common.status,
              width: 160,
              responsive: ['md'],
              render: (_, campaign) => <CampaignBadge campaign={campaign} />,
            },
            { title: t.window, responsive: ['md'], render: (_, campaign) => describeWindow(campaign, time) },
            { title: t.entries, responsive: ['md'], width: 100, render: (_, { entryIds }) => entryIds.length },
            {
              title: t.prices,
              responsive: ['md'],
              width: 110,
              render: (_, { priceCount }) => priceCount.toLocaleString('en'),
            },
          ]}
        />
      </Panel>
      {creating && <CampaignDrawer onClose={() => setCreating(false)} />}
    </Page>
  );
}

function OneCampaign({ id }: { id: number }): ReactNode {
  const query = useApiQuery(campaignApi.read, { params: { id } });
  return <QueryView query={query}>{(campaign) => <CampaignDetail campaign={campaign} />}</QueryView>;
}

export function CampaignsPage(): ReactNode {
  const { campaignId } = useParams();
  return campaignId ? <OneCampaign key={campaignId} id={Number(campaignId)} /> : <CampaignList />;
}
