import type { TimeWindow } from '@taotao/common';
import { content, JAVA_CONTENT_FIELDS, type JavaContent, WINDOW } from '@taotao/model';
import { sql } from 'kysely';
import type { Database } from '../tables.ts';
import { isPublished, notEnded, type ScheduleScope } from './schedule-scope.ts';
import { selectInOrder } from './select-fields.ts';

export interface SlotEntry extends TimeWindow {
  content: JavaContent;
  itemId: number | null;
}

/** A slot's published entries, in order. */
export async function readSlot(db: Database, categoryId: number, scope: ScheduleScope = {}): Promise<SlotEntry[]> {
  const rows = await selectInOrder(db, content, { ...JAVA_CONTENT_FIELDS, ...WINDOW, itemId: content.fields.itemId })
    .where('category_id', '=', categoryId)
    .where(isPublished(sql`status = 'published'`, scope))
    .where(notEnded(scope))
    .execute();
  return rows.map(({ startAt, endAt, itemId, ...content }) => ({ content, itemId, startAt, endAt }));
}
