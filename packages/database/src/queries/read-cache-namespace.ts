import { sql } from 'kysely';
import type { Database } from '../tables.ts';

/** `<database name>:<random id>`. The name tells a copy of a shop from its source, since both have the same id. */
export async function readCacheNamespace(db: Database): Promise<string> {
  const shop = await db
    .selectFrom('tt_shop')
    .select([sql<string>`database()`.as('name'), 'cache_id'])
    .executeTakeFirstOrThrow();
  return `${shop.name}:${shop.cache_id}`;
}
