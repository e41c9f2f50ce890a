import { type contentApi, type PartOf, type Phase, TIMELINE_FIELDS, type TimelineEntry } from '@taotao/admin-api';
import { type Database, selectInOrder } from '@taotao/database';
import { type Content, content } from '@taotao/model';
import { type Expression, type SqlBool, sql } from 'kysely';
import { listRows, matchingIds, type Page } from '../../engine/writes/page-rows.ts';
import { addItemTitles } from './content-items.ts';

const IN_PHASE: Record<Phase, (now: number) => Expression<SqlBool>> = {
  upcoming: (now) => sql`start_at > ${now}`,
  current: (now) => sql`(start_at is null or start_at <= ${now}) and (end_at is null or end_at > ${now})`,
  ended: (now) => sql`end_at <= ${now}`,
};

/** One slot's contents come in the order that shoppers see, and any others newest first. */
export async function listContents(
  db: Database,
  query: PartOf<typeof contentApi.list, 'query'>,
): Promise<Page<Content>> {
  let ids = matchingIds(db, content, query);
  if (query.phase) ids = ids.where(IN_PHASE[query.phase](Date.now()));
  if (query.categoryId === undefined) ids = ids.clearOrderBy().orderBy('id', 'desc');
  const page = await listRows<Content>(db, content, query, ids);
  await addItemTitles(db, page.rows);
  return page;
}

/** A slot's entries in order, drafts included, without their bulky fields. */
export function slotOutline(db: Database, categoryId: number): Promise<TimelineEntry[]> {
  return selectInOrder(db, content, TIMELINE_FIELDS).where('category_id', '=', categoryId).execute();
}

/** A new row has the highest id, so sharing the highest sort order puts it last, with no need for a lock. */
export async function lastSortOrder(db: Database, categoryId: number): Promise<number> {
  const { last } = await db
    .selectFrom('tb_content')
    .select(({ fn }) => fn.max<number | null>('sort_order').as('last'))
    .where('category_id', '=', categoryId)
    .executeTakeFirstOrThrow();
  return last ?? 0;
}
