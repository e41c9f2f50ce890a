import type { Database } from '../tables.ts';
import { REST_TABLES } from '../tables.ts';
import { type FoundTable, inspectTables } from './inspect-tables.ts';
import { type Schema, type Step, schemasOf } from './step.ts';
import { STEPS } from './steps.ts';
import type { TableSpec } from './table-spec.ts';
import { hasIndex } from './table-statements.ts';

/** The database is not one that this release can use. The message says how to fix that. */
export class SchemaError extends Error {
  override readonly name = 'SchemaError';
}

/** Throws a `SchemaError` unless this release can run on the database. Needs only `SELECT` on `REST_TABLES`. */
export async function assertSchemaCurrent(db: Database, steps: readonly Step[] = STEPS): Promise<void> {
  const schemas = schemasOf(steps);
  const tables = await inspectTables(db);
  const isUnfinished = (await readOldestSchema(db, tables, schemas)) === 0;
  // The tables themselves are the evidence: any record would miss one that was restored from an older dump.
  const gap = findGap(tables, schemas) ?? (isUnfinished && 'its first migration is unfinished');
  if (gap) throw new SchemaError(`The database's schema is behind: ${gap}. Run \`taotao migrate\`.`);
}

/** The oldest schema whose release can run on the database, or 0 before adoption. Throws if this release is older. */
export async function readOldestSchema(
  db: Database,
  tables: Map<string, FoundTable>,
  known: Schema[],
): Promise<number> {
  if (!tables.has('tt_shop')) return 0;
  const oldest = (await db.selectFrom('tt_shop').select('schema_version').executeTakeFirst())?.schema_version ?? 0;
  if (oldest <= known.length) return oldest;
  throw new SchemaError(
    `The database needs a release with schema ${oldest} or later, and this one has schema ${known.length}. ` +
      'Upgrade Taotao, or restore the backup from before the newer `taotao migrate`.',
  );
}

function findGap(tables: Map<string, FoundTable>, schemas: Schema[]): string | undefined {
  const latest: Record<string, TableSpec> = Object.assign({}, ...schemas.map((schema) => schema.tables));
  // An account that cannot see the operators is rest's.
  const needed = Object.keys(latest).filter((name) => tables.has('tt_operator') || REST_TABLES.includes(name));
  const absent = needed.find((name) => !tables.has(name));
  if (absent) return `table ${absent} is missing, or this account may not read it (see --grant-read)`;
  for (const [name, found] of tables) {
    const column = Object.keys(latest[name]?.columns ?? {}).find((wanted) => !found.columns.has(wanted));
    if (column) return `${name} has no column ${column}`;
    const index = latest[name]?.indexes?.find((wanted) => (wanted.name || wanted.unique) && !hasIndex(found, wanted));
    if (index) return `${name} has no index ${index.name ?? `on ${index.columns}`}`;
  }
  return undefined;
}
