import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import type { AdminContent } from '@taotao/admin/api';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import type { Action } from '../page/action-menu.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { EntryRow } from './entry-row.tsx';
import { messages } from './messages.ts';
import { useEntryOrder } from './use-entry-order.ts';
import type { EntryTasks } from './use-entry-tasks.tsx';

interface EntryListProps {
  rows: AdminContent[];
  total: number;
  inSlot: boolean;
  tasks: EntryTasks;
}

export function EntryList({ rows, total, inSlot, tasks }: EntryListProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const { ordered, reorder } = useEntryOrder(rows);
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
