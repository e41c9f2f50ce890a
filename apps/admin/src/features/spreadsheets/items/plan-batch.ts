import { isDeepStrictEqual } from 'node:util';
import { FIELD_COLUMNS, type FieldColumn, refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import type { Item } from '@taotao/model';
import { type ReadOptions, rowsById } from '../../../engine/writes/find-row.ts';
import { type Placement, refusedPlacements } from '../../categories/active-categories.ts';
import { enteredCategory, items, placementsInParents } from '../../items/item-entity.ts';
import { hasJavaPortal, markupFields } from '../../portal-markup.ts';
import type { TableRow } from '../read-table.ts';
import { numberIn, refuseCell, refuseRepeat } from '../row-check.ts';
import { isChange, planRow, type RowPlan, snapshotIn } from './plan-row.ts';
import { recallExports } from './recall-exports.ts';

/** The row's item and version, if it has a cell that no snapshot accounts for. */
function toRecall(row: TableRow, current: Item | undefined): [Item, number][] {
  const version = numberIn(row, 'version');
  if (!current || version === undefined) return [];
  const snapshot = snapshotIn(row, current);
  return FIELD_COLUMNS.some((column) => column in row.cells && !snapshot?.[column]) ? [[current, version]] : [];
}

async function storedItems(db: Database, rows: TableRow[], options: ReadOptions): Promise<(Item | undefined)[]> {
  const ids = rows.map((row) => numberIn(row, 'id'));
  const stored = await rowsById(
    db,
    items,
    ids.filter((id) => id !== undefined),
    options,
  );
  return ids.map((id) => (id === undefined ? id : stored.get(id)));
}

async function planRows(db: Database, rows: TableRow[], stored: (Item | undefined)[]): Promise<RowPlan[]> {
  const recalled = await recallExports(
    db,
    rows.flatMap((row, index) => toRecall(row, stored[index])),
  );
  return rows.map((row, index) => planRow(row, stored[index], stored[index] && recalled.get(stored[index].id)));
}

/** Only the items that change are locked, so the others can still be sold. One that moved meanwhile is planned again. */
async function lockChanging(trx: Database, plans: RowPlan[], fields: FieldColumn[]): Promise<void> {
  const changing = plans.filter((plan) => plan.current && isChange(plan));
  const locked = await storedItems(
    trx,
    changing.map(({ row }) => row),
    { lock: true, fields },
  );
  if (changing.every(({ current }, index) => isDeepStrictEqual(current, locked[index]))) return;
  const again = await planRows(
    trx,
    changing.map(({ row }) => row),
    locked,
  );
  for (const [index, plan] of changing.entries()) Object.assign(plan, again[index]);
}

function placementOf({ current, fields }: RowPlan): Placement | undefined {
  if (current) return enteredCategory({ before: current, after: { ...current, ...fields } })[0];
  return fields.cid === undefined ? undefined : { categoryId: fields.cid };
}

/** The checks of an item's save, with every row that fails them named. */
async function checkCategories(db: Database, plans: RowPlan[]): Promise<void> {
  const entries = plans.flatMap((plan) => {
    const placement = placementOf(plan);
    return placement ? { plan, placement } : [];
  });
  const placements = entries.map(({ placement }) => placement);
  const refused = await refusedPlacements(db, 'tb_item_cat', placements);
  const inParents = await placementsInParents(db, placements);
  for (const { plan, placement } of entries) {
    const value = String(placement.categoryId);
    if (refused.has(placement)) refuseCell(plan, 'bad-category', 'cid', { value });
    else if (inParents.has(placement)) refuseCell(plan, 'parent-category', 'cid', { value });
  }
}

async function checkMarkup(db: Database, plans: RowPlan[]): Promise<void> {
  const found = plans.flatMap((plan) =>
    markupFields(items, { before: plan.current ?? null, after: plan.fields }).map((field) => ({ plan, field })),
  );
  if (found.length === 0 || !(await hasJavaPortal(db))) return;
  for (const { plan, field } of found)
    refuseCell(plan, 'invalid', field as FieldColumn, { refusal: refuse('markup-in-text', { field }) });
}

/** Plans rows against the stored items. `rowById` holds the ids of the batches before, and gains those of this one. */
export async function planBatch(
  db: Database,
  rows: TableRow[],
  rowById: Map<number, number>,
  lock: boolean,
): Promise<RowPlan[]> {
  const fields = FIELD_COLUMNS.filter((column) => rows.some(({ cells }) => column in cells));
  const plans = await planRows(db, rows, await storedItems(db, rows, { fields }));
  if (lock) await lockChanging(db, plans, fields);

  await checkCategories(db, plans);
  await checkMarkup(db, plans);
  for (const plan of plans) if (plan.current) refuseRepeat(plan, plan.current.id, rowById);
  return plans;
}
