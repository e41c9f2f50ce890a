import { refuse } from '@taotao/admin-api';
import { JsonUtils } from '@taotao/common';
import type { Database, RevisionTable, Tables } from '@taotao/database';
import { type AnyRow, type Edit, ENTITIES, type EntityName } from '@taotao/model';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import Type from 'typebox';
import { batches } from '../writes/batches.ts';

export type StoredRevision = Selectable<RevisionTable> & { entity: EntityName };

type RevisionQuery = SelectQueryBuilder<Tables, 'tt_revision', StoredRevision>;

const Snapshot = Type.Record(Type.String(), Type.Unknown());

export function selectRevisions(db: Database): RevisionQuery {
  return db.selectFrom('tt_revision').selectAll().$narrowType<{ entity: EntityName }>();
}

/** A later release, which may have run on this database, can have more entities. */
export function assertKnownEntity(entity: string): void {
  if (ENTITIES.some(({ name }) => name === entity)) return;
  throw refuse('bad-request', { reason: `only a later release can take back a change of ${entity}` });
}

/** A row that came or went is whole. An updated one has its label and the fields that changed. */
export function editOf({ before_json, after_json }: StoredRevision): Edit<AnyRow> {
  const parse = (json: string | null): AnyRow | null => (json === null ? null : JsonUtils.jsonToPojo(json, Snapshot));
  return { before: parse(before_json), after: parse(after_json) };
}

/**
 * Holds only the ids and one batch of revisions at a time. Paging by `id <` instead has MariaDB read the index from its
 * end for every batch.
 */
export async function* revisionBatches(
  db: Database,
  query: RevisionQuery,
  direction: 'asc' | 'desc',
): AsyncGenerator<StoredRevision[]> {
  const ids = await query.clearSelect().select('id').orderBy('id', direction).execute();
  for (const batch of batches(ids.map(({ id }) => id))) {
    yield await selectRevisions(db).where('id', 'in', batch).orderBy('id', direction).execute();
  }
}
