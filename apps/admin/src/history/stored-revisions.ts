import { JsonUtils } from '@taotao/common';
import type { Database, RevisionTable, Tables } from '@taotao/database';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import Type from 'typebox';
import { BATCH_ROWS } from '../writes/batches.ts';
import type { Edit, Entity, Versioned } from '../writes/entity.ts';
import type { EntityName } from './history-schemas.ts';

export type StoredRevision = Selectable<RevisionTable> & { entity: EntityName };

type RevisionQuery = SelectQueryBuilder<Tables, 'tt_revision', StoredRevision>;

const Snapshot = Type.Object({});

export function selectRevisions(db: Database): RevisionQuery {
  return db.selectFrom('tt_revision').selectAll().$narrowType<{ entity: EntityName }>();
}

/** A row that came or went is whole. An updated one has its label and the fields that changed. */
export function sidesOf<Row>({ before_json, after_json }: StoredRevision): Edit<Partial<Row>> {
  const parse = (json: string | null): Partial<Row> | null =>
    json === null ? null : JsonUtils.jsonToPojo(json, Snapshot);
  return { before: parse(before_json), after: parse(after_json) };
}

export function labelOf<Row extends Versioned>(
  { labelField }: Entity<Row>,
  { before, after }: Edit<Partial<Row>>,
): string | null {
  const label = labelField && (after ?? before)?.[labelField];
  return typeof label === 'string' ? label : null;
}

/** Reads a batch at a time, so that any number of revisions takes the same memory. */
export async function* revisionBatches(
  query: RevisionQuery,
  direction: 'asc' | 'desc',
): AsyncGenerator<StoredRevision[]> {
  const ordered = query.orderBy('id', direction).limit(BATCH_ROWS);
  let batch = await ordered.execute();
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    yield batch;
    if (batch.length < BATCH_ROWS) return;
    batch = await ordered.where('id', direction === 'asc' ? '>' : '<', last.id).execute();
  }
}
