import { DesktopOutlined, DownOutlined, ExportOutlined, MobileOutlined, ReloadOutlined } from '@ant-design/icons';
import { campaignApi } from '@taotao/admin-api';
import { campaign as campaignModel } from '@taotao/model';
import { Button, Checkbox, Dropdown, Segmented, Typography } from 'antd';
import type { RefObject } from 'react';
import { type ReactNode, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';
import { previewOf } from '../entities/campaign-link.tsx';
import { useRowName } from '../entities/use-row-name.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { ErrorState } from '../page/error-state.tsx';
import { LoadingState } from '../page/loading-state.tsx';
import { Page } from '../page/page.tsx';
import { useListParams } from '../page/use-list-params.ts';
import { messages as timeMessages } from '../time/messages.ts';
import { ShopTimeInput } from '../time/shop-time-input.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import './preview.css';

const messages = defineMessages({
  title: ['Preview', '预览'],
  description: ['The storefront as of any time. Shoppers see none of this.', '查看商城在任意时刻的样子，不影响顾客。'],
  time: ['As of', '预览时刻'],
  now: ['Now', '现在'],
  drafts: ['With drafts', '包含草稿'],
  asIfArmed: [(name: string) => `As if “${name}” were armed`, (name: string) => `假设已启用“${name}”`],
  jump: ['Go to a campaign', '跳到活动'],
  startOf: [(name: string) => `Start of ${name}`, (name: string) => `${name} 开始时`],
  endOf: [(name: string) => `End of ${name}`, (name: string) => `${name} 结束后`],
  device: ['Device', '设备'],
  desktop: ['Desktop', '电脑'],
  phone: ['Phone', '手机'],
  reload: ['Reload', '刷新'],
  newTab: ['Open in a new tab', '在新标签页打开'],
  frame: ['Storefront preview', '商城预览'],
});

interface PreviewFrameProps {
  address: string;
  /** The storefront's own route, which outlives this frame so that another time shows the same page. */
  route: RefObject<string>;
  onRetry: () => void;
}

function PreviewFrame({ address, route, onRetry }: PreviewFrameProps): ReactNode {
  const t = useMessages(messages);
  const [source] = useState(address + route.current);
  const [state, setState] = useState<'loading' | 'shown' | 'failed'>('loading');

  function inspect({ contentDocument, contentWindow }: HTMLIFrameElement): void {
    // A frame reports no status. A refusal is JSON, and the browser's own error page cannot be read.
    const shown = contentDocument?.contentType === 'text/html';
    setState(shown ? 'shown' : 'failed');
    if (!shown) return;
    contentWindow?.addEventListener('hashchange', () => {
      route.current = contentWindow.location.hash;
    });
  }

  return (
    <>
      {state === 'loading' && <LoadingState />}
      {state === 'failed' && <ErrorState error={null} onRetry={onRetry} />}
      <iframe
        title={t.frame}
        src={source}
        hidden={state !== 'shown'}
        onLoad={(event) => inspect(event.currentTarget)}
      />
    </>
  );
}

function CampaignMoments(): ReactNode {
  const navigate = useNavigate();
  const t = useMessages(messages);
  const time = useShopTime();
  const campaigns = useApiQuery(campaignApi.list, { query: { rows: 10 } }).data?.rows ?? [];
  const items = campaigns
    .flatMap((campaign) => [
      { campaign, key: `${campaign.id} start`, label: t.startOf(campaign.name), at: campaign.startAt ?? 0 },
      { campaign, key: `${campaign.id} end`, label: t.endOf(campaign.name), at: campaign.endAt ?? 0 },
    ])
    .filter(({ at }) => at > time.now())
    .sort((a, b) => a.at - b.at)
    .map(({ at, campaign, ...item }) => ({
      ...item,
      extra: time.format(at),
      onClick: () => navigate(previewOf(campaign, at), { replace: true }),
    }));
  if (items.length === 0) return null;
  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items }}>
      <Button icon={<DownOutlined aria-hidden />} iconPlacement="end" aria-haspopup="menu">
        {t.jump}
      </Button>
    </Dropdown>
  );
}

/** The preview follows once a time is complete, and not at each key. */
function PreviewTime({
  chosen,
  onChoose,
}: {
  chosen: number | null;
  onChoose: (at: number | null) => void;
}): ReactNode {
  const t = useMessages(messages);
  const { notATime } = useMessages(timeMessages);
  const [draft, setDraft] = useState({ chosen, value: chosen, refused: false });
  if (draft.chosen !== chosen) setDraft({ chosen, value: chosen, refused: false });

  function finish(value: number | null): void {
    if (Number.isNaN(value)) setDraft({ chosen, value, refused: true });
    else if (value !== chosen) onChoose(value);
  }

  return (
    <>
      <ShopTimeInput
        id="preview-time"
        placeholder={t.now}
        status={draft.refused ? 'error' : undefined}
        value={draft.value}
        onChange={(value) => setDraft({ chosen, value, refused: false })}
        onFinish={finish}
      />
      {draft.refused && (
        <Typography.Text type="danger" role="alert">
          {notATime}
        </Typography.Text>
      )}
    </>
  );
}

function AsIfArmed({ id, onClear }: { id: number; onClear: () => void }): ReactNode {
  const t = useMessages(messages);
  const { name } = useRowName(campaignModel, id);
  return (
    <Checkbox checked onChange={onClear}>
      {t.asIfArmed(name)}
    </Checkbox>
  );
}

export function PreviewPage(): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const { filter, setFilter } = useListParams();
  const route = useRef('');
  const [loadedAt, setLoadedAt] = useState(time.now);
  const [device, setDevice] = useState<'desktop' | 'phone'>('desktop');
  const chosen = /^\d{1,14}$/.test(filter('at')) ? Number(filter('at')) : null;
  const [mode = 'published', campaignId] = /^(?:drafts|campaign-(\d{1,15}))$/.exec(filter('mode')) ?? [];
  const address = `preview/${chosen ?? loadedAt}/${mode}/`;
  const reload = (): void => setLoadedAt(time.now());

  function show(at: number | null): void {
    reload();
    setFilter('at', String(at ?? ''));
  }

  const actions = (
    <>
      <Segmented
        aria-label={t.device}
        value={device}
        onChange={setDevice}
        options={[
          { value: 'desktop', label: t.desktop, icon: <DesktopOutlined aria-hidden /> },
          { value: 'phone', label: t.phone, icon: <MobileOutlined aria-hidden /> },
        ]}
      />
      <Button icon={<ReloadOutlined />} title={t.reload} aria-label={t.reload} onClick={reload} />
      <Button icon={<ExportOutlined />} title={t.newTab} aria-label={t.newTab} href={address} target="_blank" />
    </>
  );

  return (
    <Page title={t.title} description={t.description} actions={actions}>
      <div className="toolbar preview-controls">
        <label htmlFor="preview-time">{t.time}</label>
        <PreviewTime chosen={chosen} onChoose={show} />
        <CampaignMoments />
        <Checkbox
          checked={mode === 'drafts'}
          onChange={({ target }) => setFilter('mode', target.checked ? 'drafts' : '')}
        >
          {t.drafts}
        </Checkbox>
        {campaignId && <AsIfArmed id={Number(campaignId)} onClear={() => setFilter('mode', '')} />}
        <span className="muted">{time.zoneLabel(chosen ?? loadedAt)}</span>
      </div>
      <div className={`panel preview-${device}`}>
        <PreviewFrame key={`${address} ${loadedAt}`} address={address} route={route} onRetry={reload} />
      </div>
    </Page>
  );
}
