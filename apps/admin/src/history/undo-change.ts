import { isDeepStrictEqual } from 'node:util';
import { HttpError } from '@taotao/service';
import { applyEdits } from '../writes/apply-edits.ts';
import type { Change } from '../writes/change.ts';
import {
  changedFields,
  deletedForm,
  type Edit,
  type Entity,
  type FieldOf,
  isDeleted,
  pickFields,
  trackedFields,
  type Versioned,
} from '../writes/entity.ts';
import { notFound, rowsById } from '../writes/find-row.ts';
import { EntityName, type UndoConflict } from './history-schemas.ts';
import { lastStateOf } from './last-state-of.ts';
import { labelOf, revisionBatches, type StoredRevision, selectRevisions, sidesOf } from './stored-revisions.ts';
import { withEntity } from './with-entity.ts';

const MAX_CONFLICTS_SHOWN = 20;

/** What one revision did: `fields` are those that it changed. */
interface Step<Row> extends Edit<Partial<Row>> {
  id: number;
  fields: FieldOf<Row>[];
}

/**
 * The edit that takes a step back, or the fields that stand in its way. Each must still hold what the step left there,
 * or already be back. Later edits to other fields are kept.
 */
function reverse<Row extends Versioned>(
  entity: Entity<Row>,
  step: Step<Row>,
  current: Row | null,
): Edit<Row> | { edited: string[] } {
  const { before, after, fields } = step;
  const unchanged = { before: current, after: current };
  if (!before && isDeleted(entity, current)) return unchanged;
  if (!current) return { edited: [] };

  const holds = (side: Partial<Row> | null, field: FieldOf<Row>): boolean =>
    side !== null && isDeepStrictEqual(current[field], side[field]);
  const edited = fields.filter((field) => !holds(after, field) && !holds(before, field));
  if (edited.length > 0) return { edited };
  return {
    before: current,
    after: before ? { ...current, ...pickFields(before, fields) } : deletedForm(entity, current),
  };
}

async function undoBatch<Row extends Versioned>(
  change: Change,
  entity: Entity<Row>,
  revisions: StoredRevision[],
): Promise<void> {
  const tracked = trackedFields(entity);
  const steps = revisions.map((revision): Step<Row> => {
    const sides = sidesOf<Row>(revision);
    return { ...sides, id: revision.entity_id, fields: changedFields<Row>(sides, tracked) };
  });
  const fields = [...new Set(steps.flatMap((step) => step.fields))];
  const rows = await rowsById(
    change.trx,
    entity,
    steps.map(({ id }) => id),
    { lock: true, fields },
  );

  const edits: Edit<Row>[] = [];
  const conflicts: UndoConflict[] = [];
  for (const step of steps) {
    const current = rows.get(step.id) ?? null;
    const removed = current || step.after ? undefined : await lastStateOf(change.trx, entity, step.id);
    const result = removed
      ? { before: null, after: { ...removed, ...step.before, version: removed.version } }
      : reverse(entity, step, current);
    if ('edited' in result)
      conflicts.push({ entity: entity.name, entityId: step.id, label: labelOf(entity, step), fields: result.edited });
    else edits.push(result);
  }
  if (conflicts[0]) {
    const { entityId, fields } = conflicts[0];
    const since = fields.length > 0 ? `its ${fields.join(', ')} changed` : 'it was deleted';
    throw new HttpError(409, `undoing would overwrite a later edit of ${entity.name} ${entityId}: ${since} since`, {
      data: conflicts.slice(0, MAX_CONFLICTS_SHOWN),
    });
  }
  await applyEdits(change, entity, edits);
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

/** Takes back all that a change did, or nothing. */
export async function undoChange(change: Change, changeId: number): Promise<void> {
  const revisions = selectRevisions(change.trx).where('change_id', '=', changeId);
  const touched = await revisions.clearSelect().select('entity').distinct().execute();
  if (touched.length === 0) throw notFound('change', changeId);

  // Campaigns come first in this order, since they decide the timing of their entries.
  for (const name of EntityName.enum.filter((name) => touched.some(({ entity }) => entity === name))) {
    for await (const batch of revisionBatches(revisions.where('entity', '=', name), 'desc')) {
      for (const run of withoutRepeats(batch)) await withEntity(name, (entity) => undoBatch(change, entity, run));
    }
  }
}
