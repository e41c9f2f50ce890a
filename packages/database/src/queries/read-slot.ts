import type { Content, TimeWindow } from '@taotao/common';
import type { Database } from '../tables.ts';
import { contentColumns } from './portal-columns.ts';

export interface SlotEntry extends TimeWindow {
  content: Content;
}

/** A slot's entries by sort order, then id, whatever their time windows. Drafts are left out unless asked for. */
export async function readSlot(
  db: Database,
  categoryId: number,
  { drafts = false }: { drafts?: boolean } = {},
): Promise<SlotEntry[]> {
  const rows = await db
    .selectFrom('tb_content')
    .select([...contentColumns, 'start_at as startAt', 'end_at as endAt'])
    .where('category_id', '=', categoryId)
    .$if(!drafts, (query) => query.where('status', '=', 'published'))
    .orderBy('sort_order')
    .orderBy('id')
    .execute();
  return rows.map(({ startAt, endAt, ...content }) => ({ content, startAt, endAt }));
}
