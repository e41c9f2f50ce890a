import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { isDatabaseUnavailable } from '../connection/database-unavailable.ts';
import { withTimeLimit } from '../connection/time-limit.ts';
import type { Database } from '../tables.ts';
import { readSchemaVersion } from './assert-schema-current.ts';
import { assertServerSupported } from './assert-server-supported.ts';
import { findObstacles, keyRepeats } from './find-obstacles.ts';
import { inspectTables } from './inspect-tables.ts';
import { SCHEMA, SCHEMA_VERSION } from './schema.ts';
import { SchemaError } from './schema-error.ts';
import type { TableSpec } from './table-spec.ts';
import { alterStatement, createStatement } from './table-statements.ts';

export interface MigrationStep {
  table: string;
  action: 'create' | 'adopt';
  statement: string;
}

export interface MigrateOptions {
  /** Called as each step starts. Adopting a large table takes minutes. */
  onStep?: (step: MigrationStep) => void;
}

const LOCK_WAIT_SECONDS = 24 * 60 * 60;
/** Named locks are server-wide, and their names are at most 64 characters long. */
const lockName = sql`sha2(concat('taotao migrate ', database()), 256)`;

/**
 * Compares the database with `SCHEMA` and adds what is missing, so it can be run again at any point.
 * Returns the steps that it took: none if the database was current.
 */
export async function migrate(db: Database, { onStep }: MigrateOptions = {}): Promise<MigrationStep[]> {
  await assertServerSupported(db);
  return withTimeLimit(db, Number.POSITIVE_INFINITY)
    .connection()
    .execute((connection) =>
      inTurn(connection, async () => {
        const steps = await planSteps(connection);
        for (const step of steps) {
          onStep?.(step);
          await takeStep(connection, step);
        }
        await writeFixedRows(connection);
        return steps;
      }),
    );
}

/** The server frees the lock when its connection ends, and only after a statement left running has ended too. */
async function inTurn<Result>(connection: Database, work: () => Promise<Result>): Promise<Result> {
  const lock = sql<{ granted: number | null }>`select get_lock(${lockName}, ${LOCK_WAIT_SECONDS}) as granted`;
  const { rows } = await lock.execute(connection);
  if (!rows[0]?.granted) throw new SchemaError('Another `taotao migrate` is still running on this database.');
  try {
    return await work();
  } finally {
    await sql`do release_lock(${lockName})`.execute(connection);
  }
}

/** Every table is checked before any is changed. */
async function planSteps(db: Database): Promise<MigrationStep[]> {
  const tables = await inspectTables(db);
  await readSchemaVersion(db, tables);
  const steps: MigrationStep[] = [];
  const obstacles: string[] = [];
  for (const [table, spec] of Object.entries<TableSpec>(SCHEMA)) {
    const found = tables.get(table);
    if (!found) {
      steps.push({ table, action: 'create', statement: createStatement(table, spec) });
      continue;
    }
    const inTable = await findObstacles(db, table, spec, found);
    obstacles.push(...inTable);
    if (inTable.length > 0) continue;
    const repeats = spec.keyMayRepeat === true && (await keyRepeats(db, table, spec, found));
    const statement = alterStatement(table, spec, found, repeats);
    if (statement) steps.push({ table, action: 'adopt', statement });
  }
  if (obstacles.length === 0) return steps;
  const list = obstacles.map((obstacle) => `\n- ${obstacle}`).join('');
  throw new SchemaError(`Nothing was changed. Mend the following, then run \`taotao migrate\` again:${list}`);
}

async function takeStep(db: Database, { table, action, statement }: MigrationStep): Promise<void> {
  try {
    await sql.raw(statement).execute(db);
  } catch (error) {
    if (isDatabaseUnavailable(error) || !(error instanceof Error)) throw error;
    const message = `Could not ${action} ${table}, which is unchanged: ${error.message}. Mend that, then run \`taotao migrate\` again.`;
    throw new SchemaError(message, { cause: error });
  }
}

/** The version comes last: it tells the services that all is in place. */
async function writeFixedRows(db: Database): Promise<void> {
  await db
    .insertInto('tt_lock')
    .ignore()
    .values([{ name: 'tb_content_category' }, { name: 'tb_item_cat' }])
    .execute();
  await db
    .insertInto('tt_shop')
    .values({ id: 1, cache_id: randomBytes(6).toString('hex'), schema_version: SCHEMA_VERSION })
    .onDuplicateKeyUpdate({ schema_version: SCHEMA_VERSION })
    .execute();
}
