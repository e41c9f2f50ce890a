import type { Database } from '../tables.ts';
import { type FoundTable, inspectTables } from './inspect-tables.ts';
import { REST_TABLES, SCHEMA, SCHEMA_VERSION } from './schema.ts';
import { SchemaError } from './schema-error.ts';
import type { TableSpec } from './table-spec.ts';
import { hasIndex } from './table-statements.ts';

/** Throws a `SchemaError` unless `migrate` has finished on this database. Needs only `SELECT` on `REST_TABLES`. */
export async function assertSchemaCurrent(db: Database): Promise<void> {
  const tables = await inspectTables(db);
  const version = await readSchemaVersion(db, tables);
  // The version alone would miss a table that was restored from an older dump.
  const gap = findGap(tables) ?? (version < SCHEMA_VERSION ? 'its last migration is unfinished or older' : undefined);
  if (gap) throw new SchemaError(`The database's schema is behind: ${gap}. Run \`taotao migrate\`.`);
}

/** 0 if no migration has finished. Throws a `SchemaError` if a later release made the last one. */
export async function readSchemaVersion(db: Database, tables: Map<string, FoundTable>): Promise<number> {
  if (!tables.has('tt_shop')) return 0;
  const shop = await db.selectFrom('tt_shop').select('schema_version').executeTakeFirst();
  const version = shop?.schema_version ?? 0;
  if (version <= SCHEMA_VERSION) return version;
  throw new SchemaError(
    `The database's schema is at version ${version}, ahead of this release's ${SCHEMA_VERSION}. ` +
      'Upgrade Taotao, or restore the backup from before the newer `taotao migrate`.',
  );
}

function findGap(tables: Map<string, FoundTable>): string | undefined {
  const absent = REST_TABLES.find((name) => !tables.has(name));
  if (absent) return `table ${absent} is missing, or this account may not read it`;
  for (const [name, spec] of Object.entries<TableSpec>(SCHEMA)) {
    const found = tables.get(name);
    if (!found) continue;
    const column = Object.keys(spec.columns).find((wanted) => !found.columns.has(wanted));
    if (column) return `${name} has no column ${column}`;
    const index = spec.indexes?.find((wanted) => wanted.name && !hasIndex(found, wanted));
    if (index) return `${name} has no index ${index.name}`;
  }
  return undefined;
}
