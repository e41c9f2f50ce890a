import { expect, it } from 'vitest';
import { priceAt } from './price-at.ts';

const sale = (price, startAt, endAt) => ({ price, startAt, endAt });

it.each([
  ['no sale', [], 100, null],
  ['one that begins now', [sale(80, 10, 20)], 80, 20],
  ['one that ends now', [sale(80, 0, 10)], 100, null],
  ['a price of 0', [sale(0, null, null)], 0, null],
  ['a price at or above the list price', [sale(100, 0, 20), sale(101, 0, 20)], 100, null],
  ['the lowest of several', [sale(80, 0, 30), sale(70, 0, 20), sale(90, 0, 40)], 70, 20],
  ['the longest of equal ones', [sale(80, 0, 20), sale(80, 0, 30), sale(80, 0, 25)], 80, 30],
  ['one that a lower one will follow', [sale(80, 0, 30), sale(10, 11, 40)], 80, 30],
])('prices %s', (_, sales, price, saleEndsAt) => {
  expect(priceAt(100, sales, 10)).toEqual({ price, listPrice: 100, saleEndsAt });
});
