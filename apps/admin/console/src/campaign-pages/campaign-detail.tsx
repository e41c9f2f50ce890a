import { CalendarOutlined, EyeOutlined } from '@ant-design/icons';
import { campaignApi } from '@taotao/admin-api';
import { type Campaign, campaign as campaignModel } from '@taotao/model';
import { Alert, Button, Segmented } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';
import { CampaignDrawer } from '../campaigns/campaign-drawer.tsx';
import { CampaignBadge } from '../campaigns/campaign-state.tsx';
import { messages } from '../campaigns/messages.ts';
import { useCampaignWrites } from '../campaigns/use-campaign-writes.tsx';
import { WarningList } from '../campaigns/warning-list.tsx';
import { previewOf } from '../entities/campaign-link.tsx';
import { fieldLabel } from '../entities/entity-view.tsx';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { ActionMenu } from '../page/action-menu.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { Figure } from '../page/figure.tsx';
import { Page } from '../page/page.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useListParams } from '../page/use-list-params.ts';
import { PricesPanel } from '../sale-prices/prices-panel.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { DAY } from '../time/shop-time.ts';
import { useNow, useShopTime } from '../time/use-shop-time.ts';
import { CampaignEntries } from './campaign-entries.tsx';

function CampaignFigures({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const now = useNow();
  const { armed, startAt, endAt } = campaign;

  function countdown(): string | undefined {
    const next = [startAt, endAt].find((at) => at !== null && at > now);
    if (!next) return undefined;
    const days = Math.floor((next - now) / DAY);
    const clock = new Date((next - now) % DAY).toISOString().slice(11, 19);
    return `${next === startAt ? t.startsIn : t.endsIn} ${days > 0 ? t.days(days) : ''} ${clock}`;
  }

  const boundary = (label: string, at: number | null, open: string): ReactNode => (
    <Figure label={label} note={at !== null && time.zoneLabel(at)}>
      {at === null ? open : time.format(at)}
    </Figure>
  );

  return (
    <dl className="figures">
      <Figure label={common.status} note={armed ? countdown() : t.unarmedHint}>
        <CampaignBadge campaign={campaign} />
      </Figure>
      {boundary(fieldLabel(campaignModel, 'startAt'), startAt, t.whenArmed)}
      {boundary(fieldLabel(campaignModel, 'endAt'), endAt, t.never)}
    </dl>
  );
}

function Warnings({ id }: { id: number }): ReactNode {
  const t = useMessages(messages);
  const query = useApiQuery(campaignApi.warnings, { params: { id }, body: {} });
  if (query.isPending) return null;
  return (
    <QueryView query={query}>
      {(warnings) =>
        warnings.length === 0 ? (
          <Alert type="success" showIcon title={t.allClear} />
        ) : (
          <WarningList warnings={warnings} campaignId={id} />
        )
      }
    </QueryView>
  );
}

function CampaignParts({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const { filter, setFilter } = useListParams();
  const { entryIds, priceCount } = campaign;
  const tabs = useRef<HTMLDivElement>(null);
  const location = useLocation();
  useEffect(() => {
    if (location.hash) tabs.current?.scrollIntoView();
  }, [location]);
  const [firstTab] = useState(entryIds.length === 0 && priceCount > 0 ? 'prices' : 'entries');
  const tab = (filter('tab') || firstTab) === 'prices' ? 'prices' : 'entries';
  return (
    <>
      <Segmented
        ref={tabs}
        className="campaign-tabs"
        size="large"
        aria-label={t.parts}
        value={tab}
        options={[
          { value: 'entries', label: `${t.entries} (${entryIds.length})` },
          { value: 'prices', label: `${t.prices} (${priceCount.toLocaleString('en')})` },
        ]}
        onChange={(chosen) => setFilter('tab', chosen)}
      />
      {tab === 'prices' ? <PricesPanel campaign={campaign} /> : <CampaignEntries campaign={campaign} />}
    </>
  );
}

export function CampaignDetail({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const canEdit = useCanEdit();
  const navigate = useNavigate();
  const { arm, withdraw, remove } = useCampaignWrites();
  const [open, setOpen] = useState<'form' | 'history'>();
  const close = (): void => setOpen(undefined);
  const { id, name, armed, startAt } = campaign;
  const previewAt =
    startAt !== null && (startAt > time.now() || (campaign.endAt ?? Infinity) <= time.now()) ? startAt : null;

  const actions = (
    <>
      <Button href={`#${previewOf(campaign, previewAt)}`} icon={<EyeOutlined aria-hidden />}>
        {t.preview}
      </Button>
      {canEdit && (
        <>
          <Button icon={<CalendarOutlined aria-hidden />} onClick={() => setOpen('form')}>
            {t.editCampaign}
          </Button>
          <AsyncButton
            type={armed ? 'default' : 'primary'}
            danger={armed}
            onClick={() => (armed ? withdraw : arm)(campaign)}
          >
            {armed ? t.withdraw : t.arm}
          </AsyncButton>
        </>
      )}
      <ActionMenu
        name={name}
        actions={[
          { label: common.history, run: () => setOpen('history') },
          canEdit && {
            label: common.delete,
            danger: true,
            run: async () => (await remove(campaign)) && navigate('/campaigns'),
          },
        ]}
      />
    </>
  );

  return (
    <Page title={name} description={<Link to="/campaigns">← {t.allCampaigns}</Link>} actions={actions}>
      <CampaignFigures campaign={campaign} />
      <Warnings id={id} />
      <CampaignParts campaign={campaign} />
      {open === 'form' && <CampaignDrawer campaign={campaign} onClose={close} />}
      {open === 'history' && <HistoryDrawer model={campaignModel} id={id} name={name} onClose={close} />}
    </Page>
  );
}
