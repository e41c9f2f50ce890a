import { sql } from 'kysely';
import type { Database } from '../tables.ts';
import { SchemaError } from './schema-error.ts';

export async function assertServerSupported(db: Database): Promise<void> {
  const { rows } = await sql<{ version: string }>`select version() as version`.execute(db);
  const version = rows[0]?.version ?? '';
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (version.includes('MariaDB') ? major > 10 || (major === 10 && minor >= 11) : major >= 8) return;
  throw new SchemaError(
    `The server's version is ${version}, but Taotao needs MySQL 8 or MariaDB 10.11, or later. Nothing was changed. ` +
      'Dump the database, restore it into a newer server, and run `taotao migrate` there.',
  );
}
