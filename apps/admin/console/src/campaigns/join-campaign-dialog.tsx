import { PlusOutlined } from '@ant-design/icons';
import { campaignApi } from '@taotao/admin-api';
import type { Campaign, Content } from '@taotao/model';
import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { QueryView } from '../page/query-view.tsx';
import { SearchInput } from '../page/search-input.tsx';
import { useReturnFocus } from '../page/use-return-focus.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { CampaignDrawer } from './campaign-drawer.tsx';
import { CampaignBadge } from './campaign-state.tsx';
import { messages } from './messages.ts';
import { useCampaignWrites } from './use-campaign-writes.tsx';
import './campaigns.css';

export function JoinCampaignDialog({ entries, onClose }: { entries: Content[]; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  useReturnFocus();
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const { addEntries } = useCampaignWrites();
  const [search, setSearch] = useState('');
  const [creating, setCreating] = useState(false);
  const query = useApiQuery(campaignApi.list, { query: { search, rows: 6 }, keepPrevious: true });
  if (creating) return <CampaignDrawer entries={entries} onClose={onClose} />;

  const choice = (campaign: Campaign): ReactNode => (
    <li key={campaign.id} className="toolbar">
      <span className="grow">
        <strong>{campaign.name}</strong> <CampaignBadge campaign={campaign} />
        <div className="muted">{describeWindow(campaign, time)}</div>
      </span>
      <AsyncButton onClick={async () => (await addEntries(campaign.id, entries)) && onClose()}>{t.add}</AsyncButton>
    </li>
  );

  return (
    <Modal open title={t.joinTitle} footer={null} onCancel={onClose}>
      <p className="muted">{t.joinEffect}</p>
      <div className="toolbar">
        <span className="grow">
          <SearchInput label={t.searchNames} value={search} onSearch={setSearch} />
        </span>
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setCreating(true)}>
          {t.newCampaign}
        </Button>
      </div>
      <QueryView query={query}>
        {({ rows }) =>
          rows.length > 0 ? (
            <ul className="campaign-choices">{rows.map(choice)}</ul>
          ) : (
            <EmptyState title={search ? common.noMatch : t.none} />
          )
        }
      </QueryView>
    </Modal>
  );
}
