import { HolderOutlined, ShoppingOutlined } from '@ant-design/icons';
import { useDndMonitor } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { contentApi, type ItemSale, splitLinks } from '@taotao/admin-api';
import { type Content, contentCategory, type Item, ItemStatus } from '@taotao/model';
import { type ReactNode, useState } from 'react';
import { call, read } from '../api/api.ts';
import { CampaignLink } from '../entities/campaign-link.tsx';
import { CategoryName } from '../entities/category-name.tsx';
import { PriceNow, useItemSales } from '../entities/item-sales.tsx';
import { ItemStatusBadge } from '../entities/item-status.tsx';
import { useItem } from '../entities/use-item.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { type Action, ActionMenu } from '../page/action-menu.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { useRunAction } from '../page/use-run-action.ts';
import { useSave } from '../saving/use-save.ts';
import { EntryBadge, titleOf } from '../schedule/entry-state.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';
import type { EntryTasks } from './use-entry-tasks.tsx';
import { useEntryWrites } from './use-entry-writes.ts';

function ItemLine({ entry, item, sales }: { entry: Content; item?: Item; sales: ItemSale[] }): ReactNode {
  return (
    <span className="entry-item">
      <ShoppingOutlined aria-hidden />
      <span className="ellipsis">{entry.itemTitle ?? `#${entry.itemId}`}</span>
      {item &&
        (item.status === ItemStatus.onSale ? (
          <PriceNow item={item} sales={sales} />
        ) : (
          <ItemStatusBadge status={item.status} />
        ))}
    </span>
  );
}

interface EntryRowProps {
  entry: Content;
  /** Those of its item. */
  sales: ItemSale[];
  /** In a list of several slots a row names its slot and has no order to change. */
  inSlot: boolean;
  actions: Action[];
  onOpen: () => void;
  /** Absent for viewers. */
  selection?: { selected: boolean; onChange: (selected: boolean) => void };
}

function EntryRow({ entry, sales, inSlot, actions, onOpen, selection }: EntryRowProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const title = titleOf(entry);
  const item = useItem(entry.itemId);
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
          aria-label={common.select(title)}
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
        <Thumbnail url={entry.pic || entry.pic2 || splitLinks(item?.image)[0]} width={102} height={52} />
        <span className="entry-lines grow">
          <strong className="ellipsis">{title}</strong>
          {entry.itemId !== null && <ItemLine entry={entry} item={item} sales={sales} />}
          <span className="muted ellipsis">
            {inSlot ? entry.subTitle || entry.url : <CategoryName model={contentCategory} id={entry.categoryId} />}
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

interface EntryOrder {
  /** The rows, already in the order that is being saved. */
  ordered: Content[];
  reorder: (from: number, to: number) => Promise<void>;
}

function useEntryOrder(rows: Content[]): EntryOrder {
  const { save } = useSave();
  const { run } = useRunAction();
  const { moveToSlot } = useEntryWrites();
  const [hoped, setHoped] = useState<Content[]>();
  const ordered = hoped ?? rows;

  /** The next entry may be on another page, or hidden by a filter. */
  async function idAfter({ id, categoryId }: Content): Promise<number | undefined> {
    const { entries } = await read(contentApi.timeline, { params: { id: categoryId } });
    return entries[entries.findIndex((entry) => entry.id === id) + 1]?.id;
  }

  async function reorder(from: number, to: number): Promise<void> {
    const [entry, target] = [ordered[from], ordered[to]];
    if (!entry || !target || from === to) return;
    try {
      const beforeId = to < from ? target.id : await idAfter(target);
      await save(call(contentApi.move, { params: entry, body: { beforeId } }));
    } finally {
      setHoped(undefined);
    }
  }

  useDndMonitor({
    onDragEnd({ active, over }): void {
      const from = ordered.findIndex((row) => row.id === active.id);
      const to = ordered.findIndex((row) => row.id === over?.id);
      const entry = ordered[from];
      const slotId: number | undefined = over?.data.current?.slotId;
      if (entry && slotId !== undefined && slotId !== entry.categoryId) run(() => moveToSlot([entry], slotId));
      if (!entry || to < 0 || to === from) return;
      setHoped(arrayMove(ordered, from, to));
      run(() => reorder(from, to));
    },
  });

  return { ordered, reorder };
}

interface EntryListProps {
  rows: Content[];
  total: number;
  inSlot: boolean;
  tasks: EntryTasks;
}

export function EntryList({ rows, total, inSlot, tasks }: EntryListProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const { ordered, reorder } = useEntryOrder(rows);
  const salesOf = useItemSales(rows.map(({ itemId }) => itemId));
  const [selectedIds, setSelectedIds] = useState<number[]>([]);
  const selected = ordered.filter((entry) => selectedIds.includes(entry.id));

  const select = (id: number, on: boolean): void =>
    setSelectedIds((ids) => (on ? [...ids, id] : ids.filter((other) => other !== id)));
  const stepsOf = (index: number): Action[] => [
    { label: common.moveUp, disabled: index === 0, run: () => reorder(index, index - 1) },
    { label: common.moveDown, disabled: index === ordered.length - 1, run: () => reorder(index, index + 1) },
  ];

  return (
    <>
      <div className="toolbar entry-selection">
        {canEdit && (
          <input
            type="checkbox"
            aria-label={t.selectAll}
            checked={selected.length === ordered.length}
            onChange={(event) => setSelectedIds(event.target.checked ? ordered.map((entry) => entry.id) : [])}
          />
        )}
        <span className="muted">{selected.length > 0 ? t.selected(selected.length) : t.entryCount(total)}</span>
        {selected.length > 0 &&
          tasks.actionsOfAll(selected).map(({ label, danger, run }) => (
            <AsyncButton key={label} size="small" danger={danger} onClick={run}>
              {label}
            </AsyncButton>
          ))}
      </div>
      <SortableContext items={ordered} strategy={verticalListSortingStrategy}>
        <ol className="entry-list" aria-label={t.entries}>
          {ordered.map((entry, index) => (
            <EntryRow
              key={entry.id}
              entry={entry}
              sales={salesOf(entry.itemId)}
              inSlot={inSlot}
              actions={tasks.actionsOf(entry, inSlot ? stepsOf(index) : [])}
              onOpen={() => tasks.edit(entry)}
              selection={
                canEdit ? { selected: selected.includes(entry), onChange: (on) => select(entry.id, on) } : undefined
              }
            />
          ))}
        </ol>
      </SortableContext>
    </>
  );
}
