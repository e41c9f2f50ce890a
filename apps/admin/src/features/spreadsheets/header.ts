import { type Column, type ImportErrorCode, SHEET_FIELDS } from '@taotao/admin-api';
import type { Field } from '@taotao/model';
import { type Cell, textOf } from './sheet.ts';

/** How the header of one kind of file is known. */
export interface HeaderRules {
  columnNamed(cell: Cell): Column | undefined;
  isHeader(cells: Iterable<Cell>): boolean;
  /** Refuses a file without one. */
  missing: ImportErrorCode;
}

/** Ignores letter case, width, spaces and punctuation, so that `Sell Point` is `sellPoint`, and `% off` is `percentOff`. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('%', 'percent')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The name of a column of money may be followed by its unit, as in `立减（元）`. */
function namesOf(column: Column): string[] {
  const { label, sheet, type }: Field = SHEET_FIELDS[column];
  const units = type === 'price' ? ['', '元', 'yuan', 'RMB', 'CNY'] : [''];
  const names = [column, ...label, ...(sheet?.label ?? []), ...(sheet?.aliases ?? [])];
  return names.flatMap((name) => units.map((unit) => foldName(name + unit)));
}

/** `suffices` tells a header from a title above the table, by the columns that a row names. */
export function headerRules(
  columns: Column[],
  suffices: (named: Set<Column>) => boolean,
  missing: ImportErrorCode,
): HeaderRules {
  const byName = new Map(columns.flatMap((column) => namesOf(column).map((name) => [name, column] as const)));
  const columnNamed = (cell: Cell): Column | undefined => byName.get(foldName(textOf(cell)));
  return {
    columnNamed,
    isHeader: (cells) => suffices(new Set([...cells].flatMap((cell) => columnNamed(cell) ?? []))),
    missing,
  };
}
