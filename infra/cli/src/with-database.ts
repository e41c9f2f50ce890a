import { connectDatabase, type Database } from '@taotao/database';
import { databaseOptionsOf, databaseSettings, type Environment, readSettings } from '@taotao/service';

export async function withDatabase<Result>(
  environment: Environment,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = connectDatabase(databaseOptionsOf(readSettings(databaseSettings, environment)));
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
