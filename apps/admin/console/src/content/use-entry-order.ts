import { useDndMonitor } from '@dnd-kit/core';
import { arrayMove } from '@dnd-kit/sortable';
import type { AdminContent, Timeline } from '@taotao/admin/api';
import { useState } from 'react';
import { api } from '../api/api.ts';
import { useRunAction } from '../page/use-run-action.ts';
import { useSave } from '../saving/use-save.ts';
import { useEntryWrites } from './use-entry-writes.ts';

interface EntryOrder {
  /** The rows, already in the order that is being saved. */
  ordered: AdminContent[];
  reorder: (from: number, to: number) => Promise<void>;
}

export function useEntryOrder(rows: AdminContent[]): EntryOrder {
  const { save } = useSave();
  const { run } = useRunAction();
  const { moveToSlot } = useEntryWrites();
  const [hoped, setHoped] = useState<AdminContent[]>();
  const ordered = hoped ?? rows;

  /** The next entry may be on another page, or hidden by a filter. */
  async function idAfter({ id, categoryId }: AdminContent): Promise<number | undefined> {
    const { entries } = await api.get<Timeline>(`/content-categories/${categoryId}/timeline`);
    return entries[entries.findIndex((entry) => entry.id === id) + 1]?.id;
  }

  async function reorder(from: number, to: number): Promise<void> {
    const [entry, target] = [ordered[from], ordered[to]];
    if (!entry || !target || from === to) return;
    try {
      const beforeId = to < from ? target.id : await idAfter(target);
      await save(api.post(`/contents/${entry.id}/move`, { beforeId }));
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
