import { refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Edit, type Item, item } from '@taotao/model';
import { type Entity, isDeleted, isRevert } from '../../engine/writes/entity.ts';
import { assertActiveCategories, type Placement, referenceTo } from '../categories/active-categories.ts';
import { isActive } from '../categories/category-queries.ts';
import { assertNoPortalMarkup } from '../portal-markup.ts';
import { insertItems } from './insert-items.ts';
import { addDetails, saveDetails } from './item-details.ts';

/** The category that the edit puts an item into, by creating, moving or reviving it. */
export function enteredCategory({ before, after }: Edit<Item>): Placement[] {
  if (!after) return [];
  const isRevived = isDeleted(item, before) && !isDeleted(item, after);
  const keepsCategory = after.cid === before?.cid;
  return !keepsCategory || isRevived ? [{ categoryId: after.cid, isReturn: keepsCategory }] : [];
}

/** Items belong in categories with none below them. One that is in another already may stay there. */
export async function placementsInParents(db: Database, placements: Placement[]): Promise<Set<Placement>> {
  const moves = placements.filter(({ isReturn }) => !isReturn);
  if (moves.length === 0) return new Set();
  const children = await db
    .selectFrom('tb_item_cat')
    .select('parent_id')
    .distinct()
    .where('parent_id', 'in', [...new Set(moves.map(({ categoryId }) => categoryId))])
    .where(isActive)
    .execute();
  const parents = new Set(children.map(({ parent_id }) => parent_id));
  return new Set(moves.filter(({ categoryId }) => parents.has(categoryId)));
}

export const items: Entity<Item> = {
  ...item,
  complete: addDetails,
  async check(change, edits) {
    const { trx } = change;
    await assertNoPortalMarkup(change, item, edits);
    const placements = edits.flatMap(enteredCategory);
    await assertActiveCategories(trx, 'tb_item_cat', 'cid', placements);
    // An item may go back to where it was, even if that category has been given children since.
    if (isRevert(change)) return;
    const [inParent] = await placementsInParents(trx, placements);
    if (inParent) throw refuse('parent-category', await referenceTo(trx, 'tb_item_cat', 'cid', inParent.categoryId));
  },
  insert: insertItems,
  afterSave: saveDetails,
};
