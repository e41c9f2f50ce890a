import { isUtf8 } from 'node:buffer';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Encoding } from '@taotao/admin-api';
import { CsvError, type Info, parse } from 'csv-parse';
import type { HeaderRules } from '../header.ts';
import { UnreadableFile } from '../import-error.ts';
import {
  MAX_ROW_CELLS,
  MAX_ROW_CHARACTERS,
  rowMeter,
  rowTooLong,
  tooManyColumns,
  tooManyRows,
} from '../read-limits.ts';
import { MAX_SHEET_ROWS, type Sheet, type SheetRow } from '../sheet.ts';

const CHUNK_BYTES = 32 * 1024;
/** Quotes inside a cell are doubled. */
const MAX_LINE_CHARACTERS = 2 * MAX_ROW_CHARACTERS;
const DELIMITERS = [',', ';', '\t'];

export function readCsv(bytes: Buffer, encoding: Encoding, rules: HeaderRules): Sheet {
  return { name: '', rows: rowsOf(bytes, encoding, rules), estimateRows: () => estimateRows(bytes) };
}

async function* rowsOf(bytes: Buffer, encoding: Encoding, rules: HeaderRules): AsyncGenerator<SheetRow> {
  const head = new TextDecoder(encoding).decode(bytes.subarray(0, CHUNK_BYTES));
  if (encoding === 'gb18030' && isChineseUtf8(bytes)) throw new UnreadableFile('not-gb18030');

  const parser = parse({
    delimiter: delimiterOf(head, rules),
    record_delimiter: ['\r\n', '\n', '\r'],
    bom: true,
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    info: true,
  });
  // A failure at either end surfaces in the loop below.
  const records: AsyncIterable<{ record: string[]; info: Info }> = pipeline(
    withinLimits(decode(bytes, encoding), parser),
    parser,
    () => {},
  );
  try {
    for await (const { record, info } of records) {
      const number = rowsRead(info);
      if (record.length > MAX_ROW_CELLS) throw tooManyColumns(number);
      record.forEach(rowMeter(number));
      yield { number, cells: new Map([...record.entries()].filter(([, text]) => text.trim())) };
    }
  } catch (error) {
    if (error instanceof CsvError) throw new UnreadableFile('unclosed-quote', { row: rowsRead(parser.info) + 1 });
    const isMisencoded = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw isMisencoded ? new UnreadableFile(`not-${encoding}`) : error;
  }
}

const rowsRead = (info: Info): number => info.records + info.empty_lines;

/** The parser holds a row until it ends, and its own limit does not count empty cells. */
async function* withinLimits(texts: AsyncIterable<string>, parser: { info: Info }): AsyncGenerator<string> {
  let [rows, characters] = [0, 0];
  for await (const text of texts) {
    if (rowsRead(parser.info) > rows) [rows, characters] = [rowsRead(parser.info), 0];
    if (rows > MAX_SHEET_ROWS) throw tooManyRows();
    if (characters > MAX_LINE_CHARACTERS) throw rowTooLong(rows + 1);
    characters += text.length;
    yield text;
  }
}

async function* decode(bytes: Buffer, encoding: Encoding): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const chunk of chunksOf(bytes)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Lets other requests in between chunks. */
async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

/** Counts the line ends that follow a value and are outside quotes. Both encodings write those as ASCII does. */
async function estimateRows(bytes: Buffer): Promise<number> {
  let rows = 0;
  let isQuoted = false;
  let hasValue = false;
  let rowBytes = 0;
  for await (const chunk of chunksOf(bytes)) {
    // Past either limit the file will be refused, whatever follows.
    if (rows > MAX_SHEET_ROWS || rowBytes > 3 * MAX_LINE_CHARACTERS) break;
    rowBytes += chunk.length;
    for (const [token] of chunk.toString('latin1').matchAll(/["\r\n]|[^"\s,;][^"\r\n]*/g)) {
      if (token === '"') isQuoted = !isQuoted;
      else if (token !== '\n' && token !== '\r') hasValue = true;
      else if (hasValue && !isQuoted) [rows, hasValue, rowBytes] = [rows + 1, false, 0];
    }
  }
  return rows;
}

/**
 * GB18030 takes most pairs of bytes, so its decoder would garble UTF-8 without complaint. Everyday GB18030 text that is
 * also valid UTF-8, such as 茅台, makes only two-byte characters there, and Chinese takes three or four.
 */
function isChineseUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && /[\xe0-\xf4]/.test(bytes.toString('latin1'));
}

/** The separator is the one that makes a header of some line. */
function delimiterOf(head: string, { isHeader }: HeaderRules): string {
  const lines = head.split(/[\r\n]+/);
  return DELIMITERS.find((delimiter) => lines.some((line) => isHeader(line.split(delimiter)))) ?? ',';
}
