import type { Cell } from '../sheet.ts';
import { type NumberFormat, shownNumber, shownText } from './number-formats.ts';
import type { SharedStrings } from './shared-strings.ts';
import type { StoredCell } from './stored-rows.ts';
import { type Attributes, isFalse, isTrue } from './zipped-xml.ts';

/**
 * Which stored results of formulas can be believed. A library that writes a formula does not calculate it. It leaves
 * no result, an old one or a zero, and may ask the spreadsheet to calculate on opening.
 */
type Results = 'all' | 'all-but-zero' | 'none';

/**
 * Takes the workbook's `calcPr`, which every spreadsheet writes. Only a spreadsheet makes a calculation chain, so a
 * workbook that has one and asks to be calculated was changed by a library, and still has the results from before.
 */
export function believedResults(calculation: Attributes | undefined, hasChain: boolean): Results {
  const { fullCalcOnLoad, calcCompleted, calcMode, calcOnSave, calcId } = calculation ?? { calcId: '0' };
  if (isFalse(calcCompleted)) return 'none';
  if (isTrue(fullCalcOnLoad) || (calcMode === 'manual' && isFalse(calcOnSave)))
    return hasChain ? 'none' : 'all-but-zero';
  return calcId === '0' ? 'all-but-zero' : 'all';
}

export interface CellContext {
  sharedStrings: SharedStrings;
  /** By cell style. */
  formats: NumberFormat[];
  results: Results;
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const PICTURE_FORMULA = /^=?(?:_xlfn\.)?(?:DISPIMG|IMAGE)\(/i;
const LITERAL_LINK = /^=?HYPERLINK\(\s*"([^"]*)"\s*(?:,\s*(?:"[^"]*"|[\w$]+)\s*)?\)$/i;

function isCalculated({ type, value, inlineText }: StoredCell, results: Results): boolean {
  const result = inlineText ?? value;
  if (results === 'none' || result === undefined) return false;
  if (result === '') return results === 'all' && (type === 'str' || type === 'inlineStr');
  // No spreadsheet writes a zero as 0.0, but POI's streaming writer does.
  return type === 's' || (result !== '0.0' && (result !== '0' || results === 'all'));
}

function valueIn(cell: StoredCell, { sharedStrings, formats }: CellContext, hidesZeros: boolean): Cell {
  const { type = 'n', style = 0, value = '', inlineText } = cell;
  const format = formats[Number(style)];
  // Some writers add a `v` to an inline string, and some put the string there alone.
  if (type === 'inlineStr') return shownText(inlineText ?? value, format);
  if (type === 'str') return shownText(value, format);
  const text = value.trim();
  if (text === '') return inlineText ?? '';
  if (type === 's') return shownText(sharedStrings(Number(text)), format);
  if (type === 'b') return isTrue(text) ? 'TRUE' : 'FALSE';
  if (type === 'd') return { problem: 'date-cell', text };
  if (type !== 'n' || !DECIMAL.test(text)) return { problem: 'formula-error', text };
  return hidesZeros && Number(text) === 0 ? { text: '', stored: '0' } : shownNumber(Number(text), format);
}

/** The cell as its author saw it. */
export function shownCell(cell: StoredCell, context: CellContext, hidesZeros: boolean): Cell {
  const { formula } = cell;
  if ((cell.isRichValue && cell.type === 'e') || PICTURE_FORMULA.test(formula ?? '')) {
    return { problem: 'picture', text: '' };
  }
  if (formula === undefined) return valueIn(cell, context, hidesZeros);
  if (!isCalculated(cell, context.results)) return { problem: 'uncalculated-formula', text: `=${formula || '…'}` };
  const value = valueIn(cell, context, hidesZeros);
  return /HYPERLINK\(/i.test(formula) ? withLink(value, LITERAL_LINK.exec(formula)?.[1] ?? null) : value;
}

export function withLink(cell: Cell, link: string | null): Cell {
  return typeof cell === 'string' && cell.trim() ? { text: cell, link } : cell;
}
