import { type Column, type Encoding, MAX_IMPORT_ROWS, MAX_UNPACKED_BYTES } from '@taotao/admin-api';
import { BATCH_ROWS } from '../../engine/writes/batches.ts';
import { readCsv } from './csv/read-csv.ts';
import type { HeaderRules } from './header.ts';
import { shorten, UnreadableFile } from './import-error.ts';
import { assertCouldBeCsv } from './other-formats.ts';
import { packJson, unpackJson } from './packed-json.ts';
import { tooManyRows, unpackedTooLarge } from './read-limits.ts';
import { type Cell, MAX_SHEET_ROWS, type Sheet, type SheetRow, textOf } from './sheet.ts';
import { readXlsx } from './xlsx/read-xlsx.ts';

const BATCH_CHARACTERS = 500_000;
/** How many rows that are not empty may stand above the header. */
const MAX_TITLE_ROWS = 30;

export interface TableRow {
  number: number;
  cells: Partial<Record<Column, Cell>>;
  /** A cell under no header, which means that the row's other cells may have shifted. */
  stray?: string;
}

export interface Table {
  rowCount: number;
  ignoredColumns: string[];
  batches(): Iterable<TableRow[]>;
}

/** By position; null for a column that is not ours. */
type Header = Map<number, Column | null>;

async function sheetsOf(bytes: Buffer, encoding: Encoding, rules: HeaderRules): Promise<Sheet[]> {
  if (bytes.toString('hex', 0, 4) === '504b0304') return readXlsx(bytes);
  assertCouldBeCsv(bytes);
  return [readCsv(bytes, encoding, rules)];
}

/** Reads the whole file before anything is saved, so that an unreadable or oversized one costs the database nothing. */
export async function readTable(
  bytes: Buffer,
  encoding: Encoding,
  rules: HeaderRules,
  onRows: (count: number) => void,
): Promise<Table> {
  let table: Table | undefined;
  for (const sheet of await sheetsOf(bytes, encoding, rules)) {
    const rows = filledRows(sheet);
    try {
      const header = await findHeader(rows, rules);
      if (!header) continue;
      if (table) throw new UnreadableFile('several-sheets', { value: sheet.name });
      if ((await sheet.estimateRows()) > MAX_IMPORT_ROWS + header.number) throw tooManyRows();
      table = await tableBelow(header, rules, rows, onRows);
    } finally {
      await rows.return();
    }
  }
  if (!table) throw new UnreadableFile(rules.missing);
  return table;
}

async function* filledRows(sheet: Sheet): AsyncGenerator<SheetRow, void> {
  let characters = 0;
  for await (const row of sheet.rows) {
    // A workbook can put one long shared string in every cell.
    for (const cell of row.cells.values()) characters += textOf(cell).length;
    if (characters > MAX_UNPACKED_BYTES) throw unpackedTooLarge();
    if (row.number > MAX_SHEET_ROWS) throw tooManyRows();
    if (row.cells.size > 0) yield row;
  }
}

async function findHeader(
  rows: AsyncIterator<SheetRow, void>,
  { isHeader }: HeaderRules,
): Promise<SheetRow | undefined> {
  for (let skipped = 0; skipped <= MAX_TITLE_ROWS; skipped++) {
    const { value: row } = await rows.next();
    if (!row) break;
    if (isHeader(row.cells.values()))
      return { ...row, cells: new Map([...row.cells].filter(([, cell]) => textOf(cell))) };
  }
  return undefined;
}

function headerOf({ number, cells }: SheetRow, { columnNamed }: HeaderRules): Header {
  const header: Header = new Map();
  for (const [position, cell] of cells) {
    const column = columnNamed(cell) ?? null;
    if (column && [...header.values()].includes(column)) {
      throw new UnreadableFile('duplicate-column', { row: number, column, value: textOf(cell) });
    }
    header.set(position, column);
  }
  return header;
}

function tableRowOf({ number, cells }: SheetRow, header: Header): TableRow {
  const row: TableRow = { number, cells: {} };
  for (const [position, cell] of cells) {
    const column = header.get(position);
    if (column) row.cells[column] = cell;
    else if (column === undefined && textOf(cell)) row.stray ??= textOf(cell);
  }
  return row;
}

async function tableBelow(
  headerRow: SheetRow,
  rules: HeaderRules,
  rows: AsyncIterable<SheetRow>,
  onRows: (count: number) => void,
): Promise<Table> {
  const header = headerOf(headerRow, rules);
  const packed: Buffer[] = [];
  let batch: string[] = [];
  let batchEnd = BATCH_CHARACTERS;
  let characters = 0;
  let rowCount = 0;

  function pack(): void {
    packed.push(packJson(`[${batch.join()}]`));
    batch = [];
    batchEnd = characters + BATCH_CHARACTERS;
    onRows(rowCount);
  }

  for await (const row of rows) {
    if (++rowCount > MAX_IMPORT_ROWS) throw tooManyRows();
    const json = JSON.stringify(tableRowOf(row, header));
    characters += json.length;
    if (batch.push(json) === BATCH_ROWS || characters > batchEnd) pack();
  }
  if (batch.length > 0) pack();

  const ignored = [...headerRow.cells].filter(([position]) => !header.get(position));
  return {
    rowCount,
    ignoredColumns: ignored.map(([, cell]) => shorten(textOf(cell).trim())),
    *batches() {
      for (const bytes of packed) yield unpackJson(bytes);
    },
  };
}
