import { digitsOf, fenOf, type OfferColumn } from '@taotao/admin-api';
import { type CellProblem, readCell, tidy } from '../cell-values.ts';
import { type Cell, type FormattedCell, textOf } from '../sheet.ts';

/** Amounts are in fen. `percentOfList` is what shoppers pay, with at most two decimals. */
export type Offer = { price: number } | { amountOff: number } | { percentOfList: number };

/** A refused cell. `guesses` are what it may mean, and only another cell of its row can confirm one. */
interface NoOffer extends CellProblem {
  guesses?: Offer[];
}

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const TENTHS = new RegExp(`^打?${NUMBER}折$`);
const BARE = new RegExp(`^${NUMBER}(%?)$`);
/** What is taken off, as in `立减20元`, `20% off` and `-20%`. */
const REDUCTION = /^(?:[立直]?[减降]价?|优惠)(.+)$|^(.+)off$|^-(.+%)$/i;
const NUMERALS = '一二三四五六七八九';

const withDigits = (text: string): string => text.replace(/./g, (sign) => String(NUMERALS.indexOf(sign) + 1 || sign));
const hundredths = (value: number): number => Math.round(value * 100) / 100;
const paying = (percent: number): Offer => ({ percentOfList: hundredths(percent) });
const UNCLEAR = { problem: 'unclear-discount' } as const;

/** Of all the ways in which people write a discount as a bare number. */
function guessesAt(number: number): Offer[] {
  const percents = [number, number * 10, number * 100].filter((percent) => percent <= 100);
  const shares = percents.flatMap((percent) => [percent, 100 - percent]).map((percentOfList) => ({ percentOfList }));
  return [...shares, { amountOff: Math.round(number * 100) }];
}

function ofPercent(percent: number): Offer | NoOffer {
  return percent > 0 && percent <= 100 ? paying(percent) : { problem: 'not-a-discount' };
}

/** 85折 is 8.5折. So 10折 may be all or a tenth, and 0.8折 is as a rule a slip for 8折. */
function ofTenths(number: number): Offer | NoOffer {
  if (number === 10 || number < 1) return { ...UNCLEAR, guesses: guessesAt(number) };
  return number > 10 && !Number.isInteger(number)
    ? { problem: 'not-a-discount' }
    : ofPercent(number < 10 ? number * 10 : number);
}

/** A cell that says what it is means that in any column. */
function inWords(column: OfferColumn, text: string): Offer | NoOffer | undefined {
  if (text === '半价') return paying(50);
  const [, tenths] = TENTHS.exec(withDigits(text)) ?? [];
  if (tenths) return ofTenths(Number(tenths));
  const reduction = REDUCTION.exec(text)?.slice(1).find(Boolean);
  if (!reduction) return undefined;
  const [, number, percentSign] = BARE.exec(reduction) ?? [];
  if (percentSign) return ofPercent(100 - Number(number));
  // Unlike 减20, "20 off" is also said for 20%.
  if (number && (/off$/i.test(text) || column === 'percentOff'))
    return { ...UNCLEAR, guesses: guessesAt(Number(number)) };
  const amountOff = fenOf(reduction);
  return amountOff === undefined || amountOff < 0 ? { problem: 'not-a-discount' } : { amountOff };
}

/** A bare number has only its column's name to say what it is. */
function ofBareShare(column: OfferColumn, text: string): Offer | NoOffer {
  const [, digits, percentSign] = BARE.exec(text) ?? [];
  if (!digits) return { problem: 'not-a-discount' };
  const number = Number(digits);
  if (column === 'tenthsPaid' && !percentSign) return ofTenths(number);
  // Nobody is meant to pay 0.8%, nor 8%. But 0.5 off may be a half, or half a percent.
  if (column === 'percentPaid' && !percentSign && number <= 1) return ofPercent(number * 100);
  if (column === 'percentPaid' && (percentSign || number > 10)) return ofPercent(number);
  if (column === 'percentOff' && (percentSign || number > 1 || number === 0)) return ofPercent(100 - number);
  return { ...UNCLEAR, guesses: guessesAt(number) };
}

/** A format may add 折 or %, but 8.5 must not be taken for the 9折 that it is shown as. */
function showsStored({ text, stored }: FormattedCell): boolean {
  const shown = Number(/\d[\d,]*(?:\.\d+)?/.exec(text)?.[0].replaceAll(',', ''));
  const scales = text.includes('%') ? [1, 100] : [1];
  return scales.some((scale) => hundredths(Math.abs(Number(stored)) * scale) === hundredths(shown));
}

export function readOffer(column: OfferColumn, cell: Cell): Offer | NoOffer {
  const isAmount = column === 'salePrice' || column === 'amountOff';
  if (typeof cell === 'object' && 'problem' in cell) return cell;
  const value = readCell(column, cell);
  const text = digitsOf(tidy(textOf(cell))).replace(/\s/g, '');
  const worded = inWords(column, text);
  if (isAmount && !worded) {
    if (typeof value === 'object') return value;
    if (Number(value) < 0) return { problem: 'not-a-price' };
    return column === 'salePrice' ? { price: Number(value) } : { amountOff: Number(value) };
  }
  if (typeof cell === 'object' && 'stored' in cell && !showsStored(cell))
    return { problem: 'number-format', guesses: guessesAt(Number(cell.stored)) };
  return worded ?? (typeof value === 'object' ? value : ofBareShare(column, text));
}
