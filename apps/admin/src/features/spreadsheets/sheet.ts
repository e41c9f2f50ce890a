/** A cell from which no value can be taken. */
interface UnreadableCell {
  problem: 'date-cell' | 'formula-error' | 'uncalculated-formula' | 'scientific-notation' | 'merged-cell' | 'picture';
  /** Empty if something only lies over the cell, such as a picture. */
  text: string;
}

/** A cell that its number format shows as `text`, such as `¥1,299.00` for the stored `1299`. */
export interface FormattedCell {
  text: string;
  stored: string;
}

/** The label of a link. The link is null if only a spreadsheet could work it out. */
export interface LinkedCell {
  text: string;
  link: string | null;
}

export type Cell = string | UnreadableCell | FormattedCell | LinkedCell;

export const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

export interface SheetRow {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  /** The cells that are not blank, by column from 0. */
  cells: Map<number, Cell>;
}

/** No spreadsheet holds more. */
export const MAX_SHEET_ROWS = 1_048_576;

export interface Sheet {
  name: string;
  rows: AsyncIterable<SheetRow>;
  /** About how many rows are not empty. Ask after the first row. It parses nothing, so it is quick. */
  estimateRows(): Promise<number>;
}

/** A cell to export. A bare number is written as it is. */
export type OutputCell = string | number | { yuan: string } | null;

/** Rows to export, a page at a time. */
export type OutputPages = AsyncIterable<OutputCell[][]>;

/** Excel shows a longer number as 1.50402E+14, and saves just that to CSV. */
export const isTooLongForExcel = (value: number): boolean => Math.abs(value) >= 1e11;

/** A spreadsheet shows nine decimals at most, so the 9.900000000000006 that 109.9 - 100 gives is 9.9. */
export const withoutNoise = (value: number): number =>
  Number.isInteger(value) ? value : Number(Number(value.toPrecision(15)).toFixed(9));
