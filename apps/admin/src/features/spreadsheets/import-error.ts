import { type Column, columnLabel, type ImportError, type ImportErrorCode, yuanOf } from '@taotao/admin-api';
import type { Refusal } from '@taotao/common';

export interface Particulars {
  row?: number;
  column?: Column;
  value?: string;
  limit?: number;
  /** How the API refuses this value. Its words are said in place of the code's own. */
  refusal?: Refusal;
}

const SHOWN_LENGTH = 200;
const named = (column: Column): string => `${column} (${columnLabel(column, 'zh')})`;

const REASONS: Record<ImportErrorCode, string> = {
  'not-utf-8': 'the file is not in UTF-8; choose GB18030 (encoding=gb18030), or save it as "CSV UTF-8"',
  'not-gb18030': 'the file is not in GB18030; choose UTF-8 (encoding=utf-8)',
  'utf-16': 'the file is in UTF-16, not in UTF-8 or GB18030; save it as "CSV UTF-8" or as XLSX',
  'old-or-locked-workbook': 'the file is an XLS workbook or has a password; save it as XLSX without one',
  'other-format':
    'the file is in the format {value}, whatever its name says; open it in a spreadsheet and save it as XLSX',
  'damaged-file': 'the file is damaged, or is neither XLSX nor CSV',
  'unclosed-quote': 'a double quote opens a cell and does not close at its end',
  'unpacked-too-large': 'the file unpacks to more than {limit} MB; split it',
  'too-many-rows': 'the file has more than {limit} rows; split it',
  'cell-too-long': 'a cell has more than {limit} characters',
  'row-too-long': 'the row has more than {limit} characters, or a double quote in it does not close',
  'too-many-columns': 'the row has more than {limit} cells',
  'no-header': `no header row was found; it must name ${named('id')} or ${named('title')}, and another column such as ${named('price')}`,
  'no-sale-header': `no header row was found; it must name ${named('id')}, and ${named('salePrice')}, ${named('discount')} or ${named('amountOff')}. A column named price (价格) may hold list prices: if it holds sale prices, rename it`,
  'too-many-prices':
    'with this file the campaign would have more than {limit} sale prices; put the rest in another campaign',
  'several-sheets': 'sheet {value} is a second sheet of items; keep only one',
  'duplicate-column': '{value} names this column a second time',
  'cell-without-column': '{value} has no header above it; a cell that holds the separator must be in double quotes',
  'scientific-notation':
    '{value} is a number that a spreadsheet shortened, and its digits are lost; export again and keep the column as text',
  'date-cell': 'the spreadsheet holds this cell as a date; format the column as text and type it again',
  'formula-error': '{value} is a formula that failed, or a value that its column was too narrow to show',
  'uncalculated-formula':
    '{value} has not been calculated; recalculate the workbook in a spreadsheet and save it, or paste values',
  'number-format': '{value}: the format of this cell shows another value than it holds; format it as General',
  'merged-cell': 'the cell is merged with one in another column; unmerge them',
  picture: 'the cell holds a picture; upload the picture, and put its address here',
  'link-without-address':
    '{value} is the label of a link whose web address cannot be read; put the address itself here',
  'not-a-whole-number': '{value} is not a whole number',
  'not-a-price': '{value} is not a price in yuan with a decimal point and at most two decimals, like 1299.50',
  'not-a-status': '{value} is not 1 (on sale), 2 (off sale) or 3 (deleted)',
  'unknown-id': 'no item has the id {value}; leave id and version blank to create an item',
  'duplicate-id': '{value} is also in row {limit}',
  'version-without-id': 'the row has a version but no id; put the id back, or clear the version to create an item',
  'wrong-snapshot':
    'the snapshot was altered, or belongs to another item; export again, and sort or move only whole rows',
  required: 'a new item needs a value here',
  'too-long': 'the text is longer than the limit of {limit}',
  'out-of-range': '{value} is not between 0 and {limit}',
  'bad-category': '{value} is not a category that can hold items',
  'parent-category': '{value} has categories below it; choose one of those',
  invalid: '{value} is not valid',
  conflict: 'this field of the item has also changed since the export; export it again, or clear this cell',
  'possible-conflict':
    'the item was changed outside admin, and without a snapshot {value} may be an old value; export it again, or clear this cell',
  'missing-id': 'the row has a price but no item id',
  'unknown-item': 'no item has the id {value}',
  'deleted-item': 'item {value} is deleted; restore it, or remove the row',
  'not-a-discount': '{value} is not a discount like 8.5折 or 20% off, or an amount like ¥20 off',
  'unclear-discount': `{value} can be read in more than one way; write it like 8折 or 20% off, or name the column ${named('tenthsPaid')} for 8, ${named('percentPaid')} for 80% and 0.8, or ${named('percentOff')} for 20%`,
  'more-than-list-price': '{value} takes off more than the list price of {price}',
  'prices-disagree':
    '{value} does not come to {price}, the sale price that another cell of the row gives; clear one of them, or delete its column',
};

export function shorten(text: string): string {
  return text.length > SHOWN_LENGTH ? `${[...text.slice(0, SHOWN_LENGTH)].slice(0, -1).join('')}…` : text;
}

export function importError(code: ImportErrorCode, { row, column, value, limit, refusal }: Particulars): ImportError {
  const shown = value === undefined ? null : shorten(value);
  const place = [row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ');
  const holes: Record<string, string> = {
    '{value}': `"${shown}"`,
    '{limit}': `${limit}`,
    '{price}': yuanOf(limit ?? 0),
  };
  const words = refusal?.message ?? REASONS[code].replace(/{\w+}/g, (hole) => holes[hole] ?? hole);
  const message = place ? `${place}: ${words}` : words;
  return {
    code,
    row: row ?? null,
    column: column ?? null,
    value: shown,
    limit: limit ?? null,
    message,
    ...(refusal && { cause: refusal.data as { code: string } }),
  };
}

/** Stops the reading of a file that cannot be imported whatever its other rows hold. */
export class UnreadableFile extends Error {
  readonly error: ImportError;

  constructor(code: ImportErrorCode, particulars: Particulars = {}) {
    const error = importError(code, particulars);
    super(error.message);
    this.error = error;
  }
}
