import type { Column, Encoding } from '@taotao/admin-api';
import { readCell } from '../cell-values.ts';
import type { UnreadableFile } from '../import-error.ts';
import { itemImporter } from '../items/import-items.ts';
import { readTable, type Table, type TableRow } from '../read-table.ts';

type File = [content: string | Buffer, encoding?: Encoding];

export const tableOf = (...[content, encoding = 'utf-8']: File): Promise<Table> =>
  readTable(Buffer.from(content), encoding, itemImporter.header, () => {});

export const rowsOf = async (...file: File): Promise<TableRow[]> => [...(await tableOf(...file)).batches()].flat();

/** Each row's values by column. A refused cell gives `!` and its code. */
export async function valuesOf(...file: File): Promise<object[]> {
  return (await rowsOf(...file)).map(({ cells }) => {
    const values = Object.entries(cells).map(([column, cell]) => {
      const value = readCell(column as Column, cell);
      return [column, typeof value === 'object' ? `!${value.problem}` : value];
    });
    return Object.fromEntries(values);
  });
}

export const faultOf = (...file: File): Promise<unknown> =>
  tableOf(...file).catch(({ error }: UnreadableFile) => error);
