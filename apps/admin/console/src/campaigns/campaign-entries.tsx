import type { AdminContent, Campaign } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { titleOf } from '../content/entry-state.tsx';
import { useEntryTasks } from '../content/use-entry-tasks.tsx';
import { useMessages } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { ActionMenu } from '../page/action-menu.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { CategoryName } from '../tree/category-name.tsx';
import { messages } from './messages.ts';
import { useCampaignWrites } from './use-campaign-writes.tsx';

export function CampaignEntries({ campaign, entries }: { campaign: Campaign; entries: AdminContent[] }): ReactNode {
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
                <CategoryName path="/content-categories" id={entry.categoryId} />
              </Link>
              <ActionMenu
                name={titleOf(entry)}
                actions={tasks.actionsOf(entry, [{ label: t.takeOut, run: () => takeOut(campaign, entry) }])}
              />
            </footer>
          </li>
        ))}
      </ul>
      {tasks.dialog}
    </>
  );
}
