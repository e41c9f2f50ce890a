import { refuse, type UndoConflict } from '@taotao/admin-api';
import { type AnyRow, changedFields, type Edit, ENTITIES, isSameValue } from '@taotao/model';
import { applyEdits } from '../writes/apply-edits.ts';
import type { Change } from '../writes/change.ts';
import {
  deletedForm,
  type Entities,
  type Entity,
  isDeleted,
  labelOf,
  pickFields,
  trackedFields,
  type Versioned,
} from '../writes/entity.ts';
import { rowsById } from '../writes/find-row.ts';
import { lastStatesOf, wholeEditOf } from './past-states.ts';
import { assertKnownEntity, revisionBatches, type StoredRevision, selectRevisions } from './stored-revisions.ts';

const MAX_CONFLICTS_SHOWN = 20;

/** What one revision did: `fields` are those that it changed. */
interface Step extends Edit<AnyRow> {
  id: number;
  fields: string[];
}

/** Takes back all that a change did, or nothing. */
export async function undoChange(change: Change, entities: Entities, changeId: number): Promise<void> {
  const revisions = selectRevisions(change.trx).where('change_id', '=', changeId);
  const names = (await revisions.clearSelect().select('entity').distinct().execute()).map(({ entity }) => entity);
  if (names.length === 0) throw refuse('not-found', { entity: 'change', id: changeId });
  names.forEach(assertKnownEntity);

  for (const { name } of ENTITIES.filter(({ name }) => names.includes(name))) {
    await entities[name].beforeUndo?.(change.trx, changeId);
    for await (const batch of revisionBatches(change.trx, revisions.where('entity', '=', name), 'desc')) {
      for (const run of withoutRepeats(batch)) await undoBatch(change, entities[name], run);
    }
  }
}

/** Splits where a row comes up again, since a batch reads each of its rows once. */
function* withoutRepeats(revisions: StoredRevision[]): Generator<StoredRevision[]> {
  let run = new Map<number, StoredRevision>();
  for (const revision of revisions) {
    if (run.has(revision.entity_id)) {
      yield [...run.values()];
      run = new Map();
    }
    run.set(revision.entity_id, revision);
  }
  yield [...run.values()];
}

/** Takes back revisions of distinct rows of one entity. */
async function undoBatch(change: Change, entity: Entity, revisions: StoredRevision[]): Promise<void> {
  const tracked = trackedFields(entity);
  const steps = revisions.map((revision): Step => {
    const edit = wholeEditOf(entity, revision);
    return { ...edit, id: revision.entity_id, fields: changedFields(edit, tracked) };
  });
  const ids = steps.map(({ id }) => id);
  const fields = [...new Set(steps.flatMap((step) => step.fields))];
  const rows = await rowsById(change.trx, entity, ids, { lock: true, fields });
  const removed = await lastStatesOf(
    change.trx,
    entity,
    steps.filter(({ id, after }) => !after && !rows.has(id)).map(({ id }) => id),
  );

  const edits: Edit<Versioned>[] = [];
  const conflicts: UndoConflict[] = [];
  for (const step of steps) {
    const result = reverse(entity, step, rows.get(step.id) ?? null, removed.get(step.id));
    if ('after' in result) edits.push(result);
    else
      conflicts.push({ entity: entity.name, entityId: step.id, label: labelOf(entity, step), fields: result.edited });
  }
  if (conflicts.length > 0) throw refuse('undo-conflict', conflicts.slice(0, MAX_CONFLICTS_SHOWN));
  await applyEdits(change, entity, edits);
}

/**
 * The edit that takes a step back, or the fields that stand in its way. Each must still hold what the step left there,
 * or already be back. Later edits to other fields are kept.
 */
function reverse(
  entity: Entity,
  step: Step,
  current: Versioned | null,
  removed: Versioned | undefined,
): Edit<Versioned> | { edited: string[] } {
  const { before, after, fields } = step;
  if (!before && isDeleted(entity, current)) return { before: current, after: current };
  if (!current) {
    return removed ? { before: null, after: { ...removed, ...before, version: removed.version } } : { edited: [] };
  }
  const holds = (side: AnyRow | null, field: string): boolean =>
    side !== null && isSameValue(current[field], side[field]);
  const edited = fields.filter((field) => !holds(after, field) && !holds(before, field));
  if (edited.length > 0) return { edited };
  return {
    before: current,
    after: before ? { ...current, ...pickFields(before, fields) } : deletedForm(entity, current),
  };
}
