import type { ItemColumn } from '@taotao/admin-api';
import { readCell, tidy, typedText } from '../cell-values.ts';
import type { Cell } from '../sheet.ts';
import { storedSellingPoint } from './selling-point.ts';

/** For comparing only. Some programs also save an accented letter as two characters. */
export const comparable = (value: string | number): string => tidy(String(value)).normalize();

/**
 * The stored values that this cell could be an untouched export of. Such a cell is never judged: an adopted row may
 * break the rules, and a format may hide a value that nobody changed.
 */
export function readingsOf(column: ItemColumn, cell: Cell, isText: boolean): (string | number)[] {
  const value = readCell(column, cell);
  if (typeof cell === 'string') {
    const texts = isText ? [typedText(cell)] : [];
    if (column === 'sellPoint') texts.push(storedSellingPoint(typedText(cell)));
    return typeof value === 'object' ? texts : [...texts, value];
  }
  if (typeof value !== 'object') return [value];
  return 'problem' in cell ? [] : readingsOf(column, 'stored' in cell ? cell.stored : cell.text, isText);
}

/**
 * Whether a cell's reading is the stored value. Saved as plain "CSV", a text has question marks for the characters that
 * the encoding lacks, such as an emoji in GBK: one for each character, or for each of its UTF-16 units.
 */
export function isReadingOf(reading: string | number, stored: string | number): boolean {
  const [read, kept] = [comparable(reading), comparable(stored)];
  if (read === kept || !read.includes('?')) return read === kept;
  return [[...kept], kept.split('')].some((characters) => {
    let at = 0;
    const isKeptOrLost = (character: string): boolean => {
      const isKept = read.startsWith(character, at);
      at += isKept ? character.length : 1;
      return isKept || (read[at - 1] === '?' && character > '\x7f' && character !== '？');
    };
    return characters.every(isKeptOrLost) && at === read.length;
  });
}
