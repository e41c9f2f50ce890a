import type { Database } from '@taotao/database';
import type { AnyRow, Edit } from '@taotao/model';
import { defaultsOf, type Entity, pickFields, type Versioned } from '../writes/entity.ts';
import { editOf, revisionBatches, type StoredRevision, selectRevisions } from './stored-revisions.ts';

/** Removed rows as they last were, by id. One that admin did not remove is left out. */
export async function lastStatesOf(trx: Database, entity: Entity, ids: number[]): Promise<Map<number, Versioned>> {
  if (ids.length === 0) return new Map();
  const latest = await trx
    .selectFrom('tt_revision')
    .select(trx.fn.max('id').as('id'))
    .where('entity', '=', entity.name)
    .where('entity_id', 'in', ids)
    .groupBy('entity_id')
    .execute();
  if (latest.length === 0) return new Map();
  const removals = await selectRevisions(trx)
    .where(
      'id',
      'in',
      latest.map(({ id }) => id),
    )
    .where('after_json', 'is', null)
    .execute();
  // A field that was added since then has its default.
  const defaults = defaultsOf(entity);
  return new Map(
    removals.map((removal) => [removal.entity_id, { ...defaults, ...editOf(removal).before } as Versioned]),
  );
}

export async function lastStateOf(trx: Database, entity: Entity, id: number): Promise<Versioned | undefined> {
  return (await lastStatesOf(trx, entity, [id])).get(id);
}

/** As `editOf`, but a row that came or went also has the columns that were added since, with their defaults. */
export function wholeEditOf(entity: Entity, revision: StoredRevision): Edit<AnyRow> {
  const { before, after } = editOf(revision);
  if (before && after) return { before, after };
  const defaults = pickFields(
    defaultsOf(entity),
    Object.keys(entity.fields).filter((name) => entity.fields[name]?.column),
  );
  return { before: before && { ...defaults, ...before }, after: after && { ...defaults, ...after } };
}

/** A field's value just after a revision is what the next revision to change it found there. */
export async function fieldsChangedSince(db: Database, { id, entity, entity_id }: StoredRevision): Promise<AnyRow> {
  const later = selectRevisions(db)
    .where('entity', '=', entity)
    .where('entity_id', '=', entity_id)
    .where('id', '>', id);
  let fields: AnyRow = {};
  for await (const batch of revisionBatches(db, later, 'asc')) {
    for (const revision of batch) fields = { ...editOf(revision).before, ...fields };
  }
  return fields;
}
