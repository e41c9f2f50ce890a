import type { Column, ImportError, ImportErrorCode } from '@taotao/admin-api';
import { quotedText, readCell } from './cell-values.ts';
import { importError, type Particulars } from './import-error.ts';
import type { TableRow } from './read-table.ts';

/** A row of the file, and what has been found wrong with it. */
export interface RowCheck {
  row: TableRow;
  errors: ImportError[];
}

export function refuseCell(
  { row, errors }: RowCheck,
  code: ImportErrorCode,
  column: Column,
  more?: Particulars,
): undefined {
  const cell = row.cells[column];
  errors.push(importError(code, { row: row.number, column, value: cell && quotedText(cell), ...more }));
}

/** Gives whether the row has a cell under no header. Its other cells cannot then be believed. */
export function refuseStray({ row, errors }: RowCheck): boolean {
  if (row.stray !== undefined) errors.push(importError('cell-without-column', { row: row.number, value: row.stray }));
  return row.stray !== undefined;
}

/** `rowById` holds the ids of the rows before, and gains this one. */
export function refuseRepeat(check: RowCheck, id: number, rowById: Map<number, number>): void {
  const firstRow = rowById.get(id);
  if (firstRow === undefined) rowById.set(id, check.row.number);
  else refuseCell(check, 'duplicate-id', 'id', { limit: firstRow });
}

/** Undefined if the cell is blank or refused. */
export function valueIn(check: RowCheck, column: Column): string | number | undefined {
  const cell = check.row.cells[column];
  const value = cell && readCell(column, cell);
  return typeof value === 'object' ? refuseCell(check, value.problem, column) : value;
}

/** Refuses nothing, for a look ahead. */
export function numberIn({ cells }: TableRow, column: 'id' | 'version'): number | undefined {
  const value = cells[column] && readCell(column, cells[column]);
  return typeof value === 'number' ? value : undefined;
}
