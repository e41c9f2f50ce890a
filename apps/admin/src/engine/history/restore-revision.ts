import { type RestoreDifference, type RestoreRequest, refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type AnyRow, changedFields } from '@taotao/model';
import { applyEdits } from '../writes/apply-edits.ts';
import type { Change } from '../writes/change.ts';
import { type Entities, type Entity, isDeleted, pickFields, type Versioned, writableFields } from '../writes/entity.ts';
import { assertVersion, type ReadOptions, readRows } from '../writes/find-row.ts';
import { fieldsChangedSince, lastStateOf, wholeEditOf } from './past-states.ts';
import { assertKnownEntity, selectRevisions } from './stored-revisions.ts';

interface NowAndThen {
  entity: Entity;
  rowId: number;
  current: Versioned | null;
  /** What the row held then, in the fields that admin has changed since. */
  past: AnyRow;
}

async function nowAndThen(
  db: Database,
  entities: Entities,
  id: number,
  options: Pick<RestoreRequest, 'side'> & ReadOptions,
): Promise<NowAndThen> {
  const revision = await selectRevisions(db).where('id', '=', id).executeTakeFirst();
  if (!revision) throw refuse('not-found', { entity: 'revision', id });
  assertKnownEntity(revision.entity);
  const entity = entities[revision.entity];
  const sides = wholeEditOf(entity, revision);
  const side = options.side ?? (sides.before && isDeleted(entity, sides.after) ? 'before' : 'after');
  if (!sides[side])
    throw refuse('invalid', { field: 'side', reason: `must not be ${side}, when the row did not exist` });
  const [current = null] = await readRows(db, entity, [revision.entity_id], options);
  const past = { ...(await fieldsChangedSince(db, revision)), ...sides[side] };
  return { entity, rowId: revision.entity_id, current, past: pickFields(past, writableFields(entity)) };
}

/** A removed row has nothing to keep. One marked as deleted comes back, with the place and stock that it has. */
function keptAs(entity: Entity, current: Versioned | null, field: string): RestoreDifference['kept'] {
  const state = entity.fields[field]?.state ?? null;
  return current === null || (state === 'status' && isDeleted(entity, current)) ? null : state;
}

export async function compareRevision(
  db: Database,
  entities: Entities,
  id: number,
  side: RestoreRequest['side'],
): Promise<RestoreDifference[]> {
  const { entity, current, past } = await nowAndThen(db, entities, id, { side });
  return changedFields({ before: current, after: past }, Object.keys(past)).map((field) => ({
    field,
    before: current?.[field] ?? null,
    after: past[field],
    kept: keptAs(entity, current, field),
  }));
}

/** Brings back what a row said at a revision, exactly: what was once stored is not vetted again. */
export async function restoreRevision(
  change: Change,
  entities: Entities,
  id: number,
  request: RestoreRequest,
): Promise<Versioned> {
  const { trx } = change;
  const { entity, rowId, current, past } = await nowAndThen(trx, entities, id, { side: request.side, lock: true });
  if (current) assertVersion(current, request.version);
  const base = current ?? (await lastStateOf(trx, entity, rowId));
  if (!base) throw refuse('deleted-elsewhere', { entity: entity.name });

  const restored = Object.keys(past).filter((field) => {
    const kept = keptAs(entity, current, field);
    return kept === null || request.include?.includes(kept);
  });
  const after = { ...base, ...pickFields(past, restored) };
  await applyEdits(change, entity, [{ before: current, after }]);
  return after;
}
