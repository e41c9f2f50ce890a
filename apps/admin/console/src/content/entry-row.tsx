import { HolderOutlined } from '@ant-design/icons';
import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import type { AdminContent } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { CampaignLink } from '../campaigns/campaign-link.tsx';
import { useMessages } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { type Action, ActionMenu } from '../page/action-menu.tsx';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { CategoryName } from '../tree/category-name.tsx';
import { EntryBadge, titleOf } from './entry-state.tsx';
import { messages } from './messages.ts';

interface EntryRowProps {
  entry: AdminContent;
  /** In a list of several slots a row names its slot and has no order to change. */
  inSlot: boolean;
  actions: Action[];
  onOpen: () => void;
  /** Absent for viewers. */
  selection?: { selected: boolean; onChange: (selected: boolean) => void };
}

export function EntryRow({ entry, inSlot, actions, onOpen, selection }: EntryRowProps): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const title = titleOf(entry);
  const drag = useSortable({ id: entry.id, data: { entry }, disabled: !inSlot || !selection });
  return (
    <li
      ref={drag.setNodeRef}
      className="entry-row"
      data-dragging={drag.isDragging}
      style={{ transform: CSS.Translate.toString(drag.transform), transition: drag.transition }}
    >
      {selection && (
        <input
          type="checkbox"
          aria-label={t.select(title)}
          checked={selection.selected}
          onChange={(event) => selection.onChange(event.target.checked)}
        />
      )}
      {selection && inSlot && (
        <button
          ref={drag.setActivatorNodeRef}
          type="button"
          className="drag-handle"
          aria-label={t.drag(title)}
          aria-describedby={drag.attributes['aria-describedby']}
          {...drag.listeners}
        >
          <HolderOutlined aria-hidden />
        </button>
      )}
      <button type="button" className="entry-summary" onClick={onOpen}>
        <Thumbnail url={entry.pic || entry.pic2} width={102} height={52} />
        <span className="entry-lines grow">
          <strong className="ellipsis">{title}</strong>
          <span className="muted ellipsis">
            {inSlot ? entry.subTitle || entry.url : <CategoryName path="/content-categories" id={entry.categoryId} />}
          </span>
        </span>
      </button>
      <span className="entry-lines entry-window">
        <span className="muted">{describeWindow(entry, time)}</span>
        {entry.campaignId !== null && <CampaignLink id={entry.campaignId} />}
      </span>
      <span className="entry-badge">
        <EntryBadge entry={entry} />
      </span>
      <ActionMenu name={title} actions={actions} />
    </li>
  );
}
