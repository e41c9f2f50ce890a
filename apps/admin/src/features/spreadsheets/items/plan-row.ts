import {
  FIELD_COLUMNS,
  type FieldColumn,
  type ImportErrorCode,
  type ItemColumn,
  SHEET_FIELDS,
} from '@taotao/admin-api';
import { Refusal } from '@taotao/common';
import type { Item } from '@taotao/model';
import { vetFields } from '../../../engine/writes/vet-fields.ts';
import { items } from '../../items/item-entity.ts';
import type { TableRow } from '../read-table.ts';
import { type RowCheck, refuseCell, refuseStray, valueIn } from '../row-check.ts';
import { textOf } from '../sheet.ts';
import type { Recalled } from './recall-exports.ts';
import { digestOf, readSnapshot, type Snapshot } from './snapshot.ts';
import { isReadingOf, readingsOf } from './untouched-cells.ts';

const REQUIRED_COLUMNS = FIELD_COLUMNS.filter((column) => 'required' in SHEET_FIELDS[column]);

/** What one row of the file would do. */
export interface RowPlan extends RowCheck {
  /** Absent for a new item. */
  current?: Item;
  /** Only those that change, as they would be stored. */
  fields: Partial<Item>;
}

export const isChange = ({ fields }: RowPlan): boolean => Object.keys(fields).length > 0;

export function snapshotIn({ cells }: TableRow, { id }: Item): Snapshot | undefined {
  return cells.snapshot ? readSnapshot(id, textOf(cells.snapshot)) : {};
}

/** `recalled` stands in for what the row's snapshot lacks. */
export function planRow(row: TableRow, current: Item | undefined, recalled?: Recalled): RowPlan {
  const plan: RowPlan = { row, current, fields: {}, errors: [] };
  if (refuseStray(plan)) return plan;
  if (row.cells.id !== undefined && !current) {
    if (valueIn(plan, 'id') !== undefined) refuseCell(plan, 'unknown-id', 'id');
    return plan;
  }

  if (current) planUpdate(plan, current, recalled);
  else planCreation(plan);
  return plan;
}

function planCreation(plan: RowPlan): void {
  for (const column of FIELD_COLUMNS) planField(plan, column);
  if (valueIn(plan, 'version') !== undefined) refuseCell(plan, 'version-without-id', 'id');
  for (const column of REQUIRED_COLUMNS) if (plan.row.cells[column] === undefined) refuseCell(plan, 'required', column);
}

/** Merges three sides, field by field: what was exported, what the file holds, and what is stored now. */
function planUpdate(plan: RowPlan, current: Item, recalled: Recalled | undefined): undefined {
  const snapshot = snapshotIn(plan.row, current);
  if (!snapshot) return refuseCell(plan, 'wrong-snapshot', 'snapshot');
  const hasVersion = valueIn(plan, 'version') !== undefined;

  for (const column of FIELD_COLUMNS) {
    const cell = plan.row.cells[column];
    if (cell === undefined) continue;
    const exported = snapshot[column] ?? recalled?.snapshot[column];
    const stored = current[column] ?? '';
    const readings = readingsOf(column, cell, typeof stored === 'string');
    // A cell that holds what is stored has nothing to overwrite, so a file can be imported twice.
    if (readings.some((value) => isReadingOf(value, stored) || digestOf(value) === exported)) continue;
    planField(plan, column);
    if (!hasVersion || !(column in plan.fields)) continue;
    const limit = current.version;
    if (digestOf(stored) !== exported) refuseCell(plan, 'conflict', column, { limit });
    else if (!snapshot[column] && recalled?.doubtful.has(column))
      refuseCell(plan, 'possible-conflict', column, { limit });
  }
}

function planField(plan: RowPlan, column: FieldColumn): void {
  const value = valueIn(plan, column);
  try {
    // One field at a time, so that every wrong cell of a row is named.
    Object.assign(plan.fields, vetFields(items, { [column]: value }, plan.current));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { maximum } = error.code === 'too-many-images' ? {} : (error.data as { maximum?: number });
    refuseCell(plan, codeOf(column, value, maximum), column, { limit: maximum, refusal: error });
  }
}

function codeOf(column: ItemColumn, value: unknown, maximum: number | undefined): ImportErrorCode {
  if (column === 'status') return 'not-a-status';
  if (maximum === undefined) return 'invalid';
  return typeof value === 'number' ? 'out-of-range' : 'too-long';
}
