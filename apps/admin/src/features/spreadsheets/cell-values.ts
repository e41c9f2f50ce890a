import type { Column, ImportErrorCode, Language } from '@taotao/admin-api';
import { digitsOf, fenOf, integerOf, SHEET_FIELDS } from '@taotao/admin-api';
import { type Field, ItemStatus } from '@taotao/model';
import { unguardFormula } from './formula-guard.ts';
import { foldName } from './header.ts';
import { type Cell, type FormattedCell, type LinkedCell, textOf, withoutNoise } from './sheet.ts';

export const STATUS_LABELS: Record<number, Record<Language, string>> = {
  [ItemStatus.onSale]: { zh: '在售', en: 'On sale' },
  [ItemStatus.offSale]: { zh: '已下架', en: 'Off sale' },
  [ItemStatus.deleted]: { zh: '已删除', en: 'Deleted' },
};

const STATUS_BY_NAME = new Map<string, number>([
  ...Object.entries(STATUS_LABELS).flatMap(([status, labels]) =>
    Object.values(labels).map((label) => [foldName(label), Number(status)] as const),
  ),
  ['正常', ItemStatus.onSale],
  ['上架', ItemStatus.onSale],
  ['下架', ItemStatus.offSale],
  ['删除', ItemStatus.deleted],
]);

export interface CellProblem {
  problem: ImportErrorCode;
}

const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+\d+$/i;
const FORMULA_ERROR = /^(?:#(?:N\/A|NAME\?|DIV\/0!|(?:REF|VALUE|NUM|NULL|SPILL|CALC|FIELD|BLOCKED)!)|Err:\d{3}|#{3,})$/;
/** What WPS leaves of a picture in a cell. */
const PICTURE = /^=(?:_xlfn\.)?DISPIMG\(/;
/** What makes a number mean another than its digits say. */
const OTHER_UNIT = /[%‰百千万萬亿億$€£]|\d ?[kmw]\b/i;

function wholeNumberOf(text: string): number | CellProblem {
  const digits = digitsOf(text);
  if (SCIENTIFIC.test(digits)) return { problem: 'scientific-notation' };
  return integerOf(text) ?? { problem: 'not-a-whole-number' };
}

function priceOf(text: string): number | CellProblem {
  const yuan = /^\d+\.\d{10,}$/.test(text) ? String(withoutNoise(Number(text))) : text;
  return fenOf(yuan) ?? { problem: SCIENTIFIC.test(text) ? 'scientific-notation' : 'not-a-price' };
}

function statusOf(text: string): number | CellProblem {
  const status = STATUS_BY_NAME.get(foldName(text)) ?? wholeNumberOf(text);
  return typeof status === 'number' ? status : { problem: 'not-a-status' };
}

function barcodeOf(text: string): string | CellProblem {
  const digits = digitsOf(text);
  if (SCIENTIFIC.test(digits)) return { problem: 'scientific-notation' };
  return /^\d+$/.test(digits) ? digits : text;
}

/** Text pasted from a page brings no-break spaces, which look the same but defeat a search. */
const withPlainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ');

type Reader = (text: string) => string | number | CellProblem;

const BY_TYPE: Partial<Record<Field['type'], Reader>> = {
  id: wholeNumberOf,
  integer: wholeNumberOf,
  price: priceOf,
  text: withPlainSpaces,
};
const BY_COLUMN: Partial<Record<Column, Reader>> = { sellPoint: withPlainSpaces, status: statusOf, barcode: barcodeOf };

/** Spreadsheets change line ends, other programs pad with NUL and people add spaces. None of it is an edit. */
export const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim();

export const typedText = (cell: string): string => tidy(unguardFormula(cell.trimStart()));

/** How many decimals the column keeps of a number. Undefined for a column of text. */
function decimalsOf(column: Column): number | undefined {
  const { type }: Field = SHEET_FIELDS[column];
  if (type === 'price') return 2;
  return type === 'id' || type === 'integer' || column === 'barcode' ? 0 : undefined;
}

/** Text is taken as it is shown. So is a number, if that is the stored one to the decimals that its column keeps. */
function readFormatted(column: Column, { text, stored }: FormattedCell): string | number | CellProblem {
  const decimals = decimalsOf(column);
  if (!text.trim()) return { problem: 'number-format' };
  if (decimals === undefined || (column === 'status' && STATUS_BY_NAME.has(foldName(text))))
    return readCell(column, text);
  // Accounting formats show a zero as a dash.
  const digits = text.replace(/[^\d.]/g, '').replace(/^\.+(?!\d)|\.$/g, '') || (text.includes('-') ? '0' : 'none');
  const shown = Number(stored) < 0 ? -Number(digits) : Number(digits);
  const isFaithful = Math.abs(shown - Number(stored)) <= 0.500_001 / 10 ** decimals && !OTHER_UNIT.test(text);
  if (!isFaithful) return { problem: 'number-format' };
  // A format is the usual way to show a barcode's leading zeros.
  return readCell(column, column === 'barcode' ? digits.replace(/\.0*$/, '') : String(shown));
}

/** Only a column of links takes the address. An address that can be seen wins, since editing a cell leaves its old link behind. */
function readLinked(column: Column, { text, link }: LinkedCell): string | number | CellProblem {
  if (!SHEET_FIELDS[column].type.startsWith('link') || /^\s*(?:https?:\/)?\//i.test(text))
    return readCell(column, text);
  return link && /^https?:\/\//i.test(link) ? link : { problem: 'link-without-address' };
}

export function readCell(column: Column, cell: Cell): string | number | CellProblem {
  if (typeof cell !== 'string') {
    if ('problem' in cell) return cell;
    return 'stored' in cell ? readFormatted(column, cell) : readLinked(column, cell);
  }
  const text = typedText(cell);
  if (FORMULA_ERROR.test(text)) return { problem: 'formula-error' };
  if (PICTURE.test(text)) return { problem: 'picture' };
  return (BY_COLUMN[column] ?? BY_TYPE[SHEET_FIELDS[column].type])?.(text) ?? text;
}

/** For a message. Both sides of a format are given, as `20 (19.99)`. */
export function quotedText(cell: Cell): string {
  return (typeof cell === 'object' && 'stored' in cell ? `${cell.text} (${cell.stored})` : textOf(cell)).trim();
}
