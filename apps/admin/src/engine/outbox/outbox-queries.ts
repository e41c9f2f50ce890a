import { JsonUtils } from '@taotao/common';
import type { Database } from '@taotao/database';
import { cachePrefix } from '@taotao/model';
import Type from 'typebox';

/** A stored change that rest may not know of yet. */
export interface OutboxEntry {
  id: number;
  /** As JSON. Each save reads the entries before it, and nearly all are on their way already, so need no parsing. */
  prefixes: string;
  requestId: string;
  createdAt: number;
}

const Prefix = Type.String();
const IDS_PER_DELETE = 5000;

export async function enqueue(db: Database, prefixes: string[], requestId: string): Promise<OutboxEntry | undefined> {
  if (prefixes.length === 0) return undefined;
  const entry = { prefixes: JsonUtils.objectToJson(prefixes), requestId, createdAt: Date.now() };
  const { insertId } = await db
    .insertInto('tt_outbox')
    .values({ prefixes: entry.prefixes, request_id: requestId, created_at: entry.createdAt })
    .executeTakeFirstOrThrow();
  return { id: Number(insertId), ...entry };
}

export async function oldestEntries(db: Database, limit: number): Promise<OutboxEntry[]> {
  return db
    .selectFrom('tt_outbox')
    .select(['id', 'prefixes', 'request_id as requestId', 'created_at as createdAt'])
    .orderBy('id')
    .limit(limit)
    .execute();
}

/** An entry that cannot be read may have named anything, and must not block those after it. */
export function parsePrefixes(json: string): string[] {
  try {
    return JsonUtils.jsonToList(json, Prefix);
  } catch {
    return [cachePrefix.everything];
  }
}

export async function allEntryIds(db: Database): Promise<number[]> {
  const rows = await db.selectFrom('tt_outbox').select('id').execute();
  return rows.map(({ id }) => id);
}

export async function outboxDepth(db: Database): Promise<{ count: number; since: number | null }> {
  return db
    .selectFrom('tt_outbox')
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.min<number | null>('created_at').as('since')])
    .executeTakeFirstOrThrow();
}

/** By id and never by range: a lower id may commit after the sync that covered a higher one. */
export async function removeEntries(db: Database, ids: number[]): Promise<void> {
  for (let start = 0; start < ids.length; start += IDS_PER_DELETE) {
    await db
      .deleteFrom('tt_outbox')
      .where('id', 'in', ids.slice(start, start + IDS_PER_DELETE))
      .execute();
  }
}
