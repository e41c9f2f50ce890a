import { CalendarOutlined, EyeOutlined, PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import type { AdminContent, Campaign } from '@taotao/admin/api';
import { Alert, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { readRows } from '../api/paged.ts';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { ActionMenu } from '../page/action-menu.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { Page } from '../page/page.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { useShopTime } from '../time/use-shop-time.ts';
import { CampaignDrawer } from './campaign-drawer.tsx';
import { CampaignEntries } from './campaign-entries.tsx';
import { CampaignFigures } from './campaign-figures.tsx';
import { campaignView } from './campaign-view.tsx';
import { EntryPicker } from './entry-picker.tsx';
import { messages } from './messages.ts';
import { readWarnings, useCampaignWrites } from './use-campaign-writes.tsx';
import { WarningList } from './warning-list.tsx';

async function readEntries(campaignId: number): Promise<AdminContent[]> {
  const entries: AdminContent[] = [];
  for await (const entry of readRows<AdminContent>('/contents', { campaignId })) entries.push(entry);
  return entries;
}

function Warnings({ id }: { id: number }): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const query = useQuery({ queryKey: ['api', 'campaign warnings', id], queryFn: () => readWarnings(id) });
  if (query.isPending) return null;
  return (
    <QueryView query={query}>
      {(warnings) =>
        warnings.length === 0 ? (
          <Alert type="success" showIcon title={t.allClear} />
        ) : (
          <WarningList warnings={warnings} time={time} />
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
    startAt !== null && (startAt > time.now() || (campaign.endAt ?? Infinity) <= time.now()) ? startAt : '';

  const actions = (
    <>
      <Button href={`#/preview?at=${previewAt}&drafts=${armed ? '' : 1}`} icon={<EyeOutlined aria-hidden />}>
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
      {open === 'history' && <HistoryDrawer view={campaignView} id={id} name={name} onClose={close} />}
    </Page>
  );
}
