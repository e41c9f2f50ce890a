import { refuse } from '@taotao/admin-api';
import { type Database, selectFields } from '@taotao/database';
import type { Change } from './change.ts';
import type { Entity, Versioned } from './entity.ts';
import { setEtag } from './etag.ts';
import { forUpdate } from './lock-waits.ts';
import { hasId, idOf } from './table.ts';

export interface ReadOptions {
  /** Holds the rows until the transaction ends. */
  lock?: boolean;
  /** The fields that the caller needs. A `detail` or the `etag` is left out unless it is among them. */
  fields?: readonly string[];
}

/** Those of the rows that exist, in no order. */
export async function readRows<Row extends Versioned>(
  db: Database,
  entity: Entity<Row>,
  ids: readonly number[],
  { lock = false, fields }: ReadOptions = {},
): Promise<Row[]> {
  if (ids.length === 0) return [];
  if (lock) await entity.beforeLock?.(db, ids);
  const query = selectFields(db, entity, entity.fields).where(hasId(entity, ids)).$castTo<Row>();
  const rows = (await (lock ? query.modifyEnd(forUpdate(db)) : query).execute()) as Row[];
  if (rows.length > 0) await entity.complete?.(db, rows, fields);
  if (fields?.includes('etag') ?? true) for (const row of rows) setEtag(entity, row);
  return rows;
}

export async function rowsById<Row extends Versioned>(
  db: Database,
  entity: Entity<Row>,
  ids: readonly number[],
  options?: ReadOptions,
): Promise<Map<number, Row>> {
  return new Map((await readRows(db, entity, ids, options)).map((row) => [idOf(entity, row), row]));
}

export async function findRow<Row extends Versioned>(
  db: Database,
  entity: Entity<Row>,
  id: number,
  lock = false,
): Promise<Row> {
  const [row] = await readRows(db, entity, [id], { lock });
  if (!row) throw refuse('not-found', { entity: entity.name, id });
  return row;
}

export function assertVersion(current: Versioned, version: number | undefined): void {
  if (version !== undefined && version !== current.version) throw refuse('outdated', current);
}

/** Locks a row for an edit that was made against `version`, if one is named. */
export async function lockRow<Row extends Versioned>(
  { trx }: Change,
  entity: Entity<Row>,
  id: number,
  version?: number,
): Promise<Row> {
  const row = await findRow(trx, entity, id, true);
  assertVersion(row, version);
  return row;
}
