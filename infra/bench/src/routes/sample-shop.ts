import type { Database } from '@taotao/database';
import { sql } from 'kysely';

/** Inputs drawn anew from the database for each round, so that none can be tuned for. */
export interface Sample {
  item: { id: number; cid: number };
  /** The ids of 100 items from all over the shop. */
  batch: number[];
  /** None, then the item's root, branch and leaf, as query text. */
  categoryFilters: string[];
  word: string;
  content: { id: number; category_id: number };
  /** A slot whose entries name items. */
  shelf: number;
}

export const upTo = (limit: number): number => 1 + Math.floor(Math.random() * limit);

export async function sampleShop(db: Database): Promise<Sample> {
  const item = await db
    .selectFrom('tb_item')
    .select(['id', 'cid', 'title'])
    .where('status', '=', 1)
    .orderBy(sql`rand()`)
    .limit(1)
    .executeTakeFirstOrThrow();
  const batch = await db.selectFrom('tb_item').select('id').orderBy(sql`rand()`).limit(100).execute();
  const content = await db
    .selectFrom('tb_content')
    .select(['id', 'category_id'])
    .where('campaign_id', 'is', null)
    .orderBy(sql`rand()`)
    .limit(1)
    .executeTakeFirstOrThrow();
  const { category_id: shelf } = await db
    .selectFrom('tb_content')
    .select('category_id')
    .where('item_id', 'is not', null)
    .orderBy(sql`rand()`)
    .limit(1)
    .executeTakeFirstOrThrow();
  const ancestry: number[] = [];
  for (let id: number | null = item.cid; id; ) {
    ancestry.unshift(id);
    ({ parent_id: id } = await db
      .selectFrom('tb_item_cat')
      .select('parent_id')
      .where('id', '=', id)
      .executeTakeFirstOrThrow());
  }
  const start = upTo(item.title.length - 3);
  const word = encodeURIComponent(item.title.slice(start, start + upTo(3) + 1).trim());
  return {
    item,
    batch: batch.map(({ id }) => id),
    content,
    shelf,
    word,
    categoryFilters: ['', ...ancestry.map((id) => `cid=${id}`)],
  };
}
