import { CalendarOutlined, EyeOutlined, PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { campaignApi, contentApi } from '@taotao/admin-api';
import { type Campaign, type Content, campaign as campaignModel, contentCategory } from '@taotao/model';
import { Alert, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { read, readRows } from '../api/api.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { CampaignDrawer } from '../campaigns/campaign-drawer.tsx';
import { CampaignBadge } from '../campaigns/campaign-state.tsx';
import { messages } from '../campaigns/messages.ts';
import { useCampaignWrites } from '../campaigns/use-campaign-writes.tsx';
import { WarningList } from '../campaigns/warning-list.tsx';
import { useEntryTasks } from '../content/use-entry-tasks.tsx';
import { previewOf } from '../entities/campaign-link.tsx';
import { CategoryName } from '../entities/category-name.tsx';
import { fieldLabel } from '../entities/entity-view.tsx';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { ActionMenu } from '../page/action-menu.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { Figure } from '../page/figure.tsx';
import { Page } from '../page/page.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { titleOf } from '../schedule/entry-state.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { DAY } from '../time/shop-time.ts';
import { useNow, useShopTime } from '../time/use-shop-time.ts';
import { EntryPicker } from './entry-picker.tsx';

function CampaignEntries({ campaign, entries }: { campaign: Campaign; entries: Content[] }): ReactNode {
  const t = useMessages(messages);
  const tasks = useEntryTasks();
  const { takeOut } = useCampaignWrites();
  const ordered = entries.toSorted((a, b) => a.categoryId - b.categoryId || a.sortOrder - b.sortOrder || a.id - b.id);
  return (
    <>
      {entries.length === 0 && <EmptyState title={t.noEntries} hint={t.noEntriesHint} />}
      <ul className="campaign-entries">
        {ordered.map((entry) => (
          <li key={entry.id}>
            <button type="button" onClick={() => tasks.edit(entry)}>
              <Thumbnail url={entry.pic || entry.pic2} width="100%" height="auto" />
              <strong className="ellipsis">{titleOf(entry)}</strong>
            </button>
            <footer>
              <Link className="ellipsis" to={`/content/${entry.categoryId}`}>
                <CategoryName model={contentCategory} id={entry.categoryId} />
              </Link>
              <ActionMenu
                name={titleOf(entry)}
                actions={tasks.actionsOf(entry, [{ label: t.takeOut, run: () => takeOut(campaign.id, entry) }])}
              />
            </footer>
          </li>
        ))}
      </ul>
      {tasks.dialog}
    </>
  );
}

function CampaignFigures({ campaign, entries }: { campaign: Campaign; entries?: Content[] }): ReactNode {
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
      <Figure label={t.entries} note={entries && t.spread(new Set(entries.map((entry) => entry.categoryId)).size)}>
        {campaign.entryIds.length}
      </Figure>
    </dl>
  );
}

async function readEntries(campaignId: number): Promise<Content[]> {
  const entries: Content[] = [];
  const rows = readRows((paging) => read(contentApi.list, { query: { campaignId, ...paging } }));
  for await (const entry of rows) entries.push(entry);
  return entries;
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
          <WarningList warnings={warnings} />
        )
      }
    </QueryView>
  );
}

export function CampaignDetail({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const canEdit = useCanEdit();
  const navigate = useNavigate();
  const { arm, withdraw, remove } = useCampaignWrites();
  const [open, setOpen] = useState<'form' | 'picker' | 'history'>();
  const close = (): void => setOpen(undefined);
  const { id, name, armed, startAt } = campaign;
  const entries = useQuery({ queryKey: ['api', 'campaign entries', id], queryFn: () => readEntries(id) });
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
  const addButton = (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => setOpen('picker')}>
      {t.addEntries}
    </Button>
  );

  return (
    <Page title={name} description={<Link to="/campaigns">← {t.allCampaigns}</Link>} actions={actions}>
      <CampaignFigures campaign={campaign} entries={entries.data} />
      <Warnings id={id} />
      <Panel title={t.entries} extra={canEdit && addButton}>
        <QueryView query={entries}>{(rows) => <CampaignEntries campaign={campaign} entries={rows} />}</QueryView>
      </Panel>
      {open === 'form' && <CampaignDrawer campaign={campaign} onClose={close} />}
      {open === 'picker' && <EntryPicker campaignId={id} onClose={close} />}
      {open === 'history' && <HistoryDrawer model={campaignModel} id={id} name={name} onClose={close} />}
    </Page>
  );
}
