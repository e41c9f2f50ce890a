import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { connectDatabase, type DatabaseOptions } from '../connection/connect-database.ts';
import type { Database } from '../tables.ts';

/** A pool that closes when the current test ends. */
export function openDatabase(url: string, options: Partial<DatabaseOptions> = {}): Database {
  const db = connectDatabase({ url, ...options });
  onTestFinished(() => db.destroy());
  return db;
}

/** Runs the statements in turn, and gives the rows of the last. */
export async function run(db: Database, ...statements: string[]): Promise<Record<string, unknown>[]> {
  let rows: Record<string, unknown>[] = [];
  for (const statement of statements) ({ rows } = await sql.raw<Record<string, unknown>>(statement).execute(db));
  return rows;
}
