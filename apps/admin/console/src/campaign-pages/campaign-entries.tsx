import { PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { contentApi, splitLinks } from '@taotao/admin-api';
import { type Campaign, type Content, contentCategory } from '@taotao/model';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { read, readRows } from '../api/api.ts';
import { messages } from '../campaigns/messages.ts';
import { useCampaignWrites } from '../campaigns/use-campaign-writes.tsx';
import { useEntryTasks } from '../content/use-entry-tasks.tsx';
import { CategoryName } from '../entities/category-name.tsx';
import { useItem } from '../entities/use-item.ts';
import { useMessages } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { ActionMenu } from '../page/action-menu.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { titleOf } from '../schedule/entry-state.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { EntryPicker } from './entry-picker.tsx';

function EntryPicture({ entry: { pic, pic2, itemId } }: { entry: Content }): ReactNode {
  const item = useItem(pic || pic2 ? null : itemId);
  return <Thumbnail url={pic || pic2 || splitLinks(item?.image)[0]} width="100%" height="auto" />;
}

function EntryCards({ campaign, entries }: { campaign: Campaign; entries: Content[] }): ReactNode {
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
              <EntryPicture entry={entry} />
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

async function readEntries(campaignId: number): Promise<Content[]> {
  const entries: Content[] = [];
  const rows = readRows((paging) => read(contentApi.list, { query: { campaignId, ...paging } }));
  for await (const entry of rows) entries.push(entry);
  return entries;
}

export function CampaignEntries({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const [isPicking, setIsPicking] = useState(false);
  const { id } = campaign;
  const entries = useQuery({ queryKey: ['api', 'campaign entries', id], queryFn: () => readEntries(id) });
  const addButton = useCanEdit() && (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => setIsPicking(true)}>
      {t.addEntries}
    </Button>
  );
  return (
    <Panel title={t.entries} extra={addButton}>
      <QueryView query={entries}>{(rows) => <EntryCards campaign={campaign} entries={rows} />}</QueryView>
      {isPicking && <EntryPicker campaignId={id} onClose={() => setIsPicking(false)} />}
    </Panel>
  );
}
