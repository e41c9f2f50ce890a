import type { Readable } from 'node:stream';
import { type Column, columnLabel, type FileOptions, SHEET_FIELDS, yuanOf } from '@taotao/admin-api';
import type { Field } from '@taotao/model';
import { writeCsv } from './csv/write-csv.ts';
import { isTooLongForExcel, type OutputCell, type OutputPages } from './sheet.ts';
import { writeXlsx, XLSX_TYPE } from './xlsx/write-xlsx.ts';

export interface Download {
  name: string;
  type: string;
  /** Starts reading the rows. */
  open: () => Readable;
}

export const priceCell = (fen: number): OutputCell => (isTooLongForExcel(fen) ? yuanOf(fen) : { yuan: yuanOf(fen) });

export function exportFile(
  stem: string,
  columns: Column[],
  pages: () => OutputPages,
  { format = 'csv', lang }: FileOptions,
): Download {
  const name = `${stem}.${format}`;
  const labelOf = (column: Column): string => (lang ? columnLabel(column, lang) : column);
  if (format === 'csv') {
    return { name, type: 'text/csv; charset=utf-8', open: () => writeCsv(columns.map(labelOf), pages()) };
  }
  const layout = columns.map((column) => {
    const width = (SHEET_FIELDS[column] as Field).sheet?.width;
    return { label: labelOf(column), width: width ?? 16, isText: width !== undefined };
  });
  return { name, type: XLSX_TYPE, open: () => writeXlsx(layout, pages()) };
}
