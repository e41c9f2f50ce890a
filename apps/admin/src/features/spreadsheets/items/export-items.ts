import {
  type ExportOptions,
  FIELD_COLUMNS,
  ITEM_COLUMNS,
  type ItemColumn,
  type ItemSelection,
  type Language,
  refuse,
  SHEET_FIELDS,
} from '@taotao/admin-api';
import { type Database, itemFilter } from '@taotao/database';
import type { Item } from '@taotao/model';
import { readRows } from '../../../engine/writes/find-row.ts';
import { items } from '../../items/item-entity.ts';
import { filterOf } from '../../items/item-queries.ts';
import { STATUS_LABELS } from '../cell-values.ts';
import { type Download, exportFile, priceCell } from '../export-file.ts';
import { MAX_SHEET_ROWS, type OutputCell } from '../sheet.ts';
import { typedSellingPoint } from './selling-point.ts';
import { writeSnapshot } from './snapshot.ts';

const PAGE_ROWS = 500;
/** A stalled download holds a page, and an item's details may be 128 KB. */
const PAGE_ROWS_WITH_DETAILS = 10;
/** The most that Excel keeps of a cell, less room for a guard. */
const MAX_CELL_LENGTH = 32_765;

function cellOf(item: Item, column: Exclude<ItemColumn, 'snapshot'>, lang: Language | undefined): OutputCell {
  const value = item[column] ?? null;
  if (SHEET_FIELDS[column].type === 'price' && typeof value === 'number') return priceCell(value);
  if (column === 'sellPoint' && item.sellPoint) return typedSellingPoint(item.sellPoint);
  if (column === 'status' && lang) return STATUS_LABELS[item.status]?.[lang] ?? item.status;
  // Excel would cut it short, and the import would then save the stump. A blank cell changes nothing.
  return typeof value === 'string' && value.length > MAX_CELL_LENGTH ? null : value;
}

/** One query decides what is exported, at 8 bytes an item, and a slow download then holds no connection. */
export async function idsMatching(db: Database, selection: ItemSelection): Promise<number[]> {
  const query = db
    .selectFrom('tb_item')
    .select('id')
    .where(await itemFilter(db, filterOf(selection)));
  const ids: number[] = [];
  for await (const { id } of query.orderBy('id', 'desc').stream(PAGE_ROWS)) ids.push(id);
  return ids;
}

/** Takes distinct ids, highest first. */
export function exportItems(db: Database, ids: number[], options: ExportOptions): Download {
  const { format, lang, details } = options;
  if (format === 'xlsx' && ids.length >= MAX_SHEET_ROWS)
    throw refuse('too-many-for-xlsx', { field: 'format', maximum: MAX_SHEET_ROWS - 1 });
  const columns = ITEM_COLUMNS.filter((column) => details || !('detail' in SHEET_FIELDS[column]));
  const fields = FIELD_COLUMNS.filter((column) => columns.includes(column));
  const rowOf = (item: Item): OutputCell[] =>
    columns.map((column) => (column === 'snapshot' ? writeSnapshot(item, fields) : cellOf(item, column, lang)));
  const pageRows = details ? PAGE_ROWS_WITH_DETAILS : PAGE_ROWS;

  async function* pages(): AsyncGenerator<OutputCell[][]> {
    for (let start = 0; start < ids.length; start += pageRows) {
      const page = await readRows(db, items, ids.slice(start, start + pageRows), { fields });
      yield page.sort((a, b) => b.id - a.id).map(rowOf);
    }
  }

  return exportFile('items', columns, pages, options);
}
