import type { AdminContent, Revision } from '@taotao/admin/api';
import { api } from '../api/api.ts';
import { ignoreMissing } from '../api/api-error.ts';
import { readRows } from '../api/paged.ts';
import type { EntryChange } from './new-gaps.ts';
import { useEmptySlotCheck } from './use-empty-slot-check.tsx';

const PLACEMENT_FIELDS = ['categoryId', 'status', 'startAt', 'endAt'];

function earlierValues(revision: Revision): Partial<AdminContent> {
  return Object.fromEntries(revision.differences.map(({ field, before }) => [field, before]));
}

/** What taking back these revisions of one entry, newest first, does to it. A deleted entry can only fill a slot. */
async function takingBack(id: number, revisions: Revision[]): Promise<EntryChange[]> {
  if (!revisions.some(({ differences }) => differences.some(({ field }) => PLACEMENT_FIELDS.includes(field))))
    return [];
  const entry = await api.get<AdminContent>(`/contents/${id}`).catch(ignoreMissing);
  if (!entry) return [];
  const gone = revisions.at(-1)?.kind === 'created';
  const edits = revisions.filter(({ kind }) => kind !== 'created').map(earlierValues);
  return [{ id, from: entry, to: gone ? null : Object.assign({}, entry, ...edits) }];
}

interface RollbackCheck {
  mayRestore: (revision: Revision, side: 'before' | 'after') => Promise<boolean>;
  mayUndo: (changeId: number) => Promise<boolean>;
}

/** The empty-slot warning for going back in the history. */
export function useRollbackCheck(): RollbackCheck {
  const mayChange = useEmptySlotCheck();
  return {
    async mayRestore({ id, entity, entityId }, side): Promise<boolean> {
      if (entity !== 'content') return true;
      const later: Revision[] = [];
      for await (const revision of readRows<Revision>('/revisions', { entity, entityId })) {
        if (revision.id !== id || side === 'before') later.push(revision);
        if (revision.id === id) break;
      }
      return mayChange(await takingBack(entityId, later));
    },

    async mayUndo(changeId): Promise<boolean> {
      const changes: Promise<EntryChange[]>[] = [];
      for await (const revision of readRows<Revision>('/revisions', { changeId, entity: 'content' })) {
        changes.push(takingBack(revision.entityId, [revision]));
      }
      return mayChange((await Promise.all(changes)).flat());
    },
  };
}
