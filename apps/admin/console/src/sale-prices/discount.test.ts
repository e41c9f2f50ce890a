import { expect, it } from 'vitest';
import { describeDiscount, percentOfListFrom } from './discount.ts';

it('reads 折 as what shoppers pay, and percent as what they save', () => {
  const read = (language, texts) => texts.map((text) => percentOfListFrom(text, language));
  expect(read('zh', ['8', '8.5', '8.5折', '８。５', '0.1', '9.9'])).toEqual([80, 85, 85, 85, 1, 99]);
  expect(read('en', ['20', '15%', '1', '99'])).toEqual([80, 85, 99, 1]);
});

it('refuses what could be meant either way', () => {
  for (const text of ['', '0', '10', '80', '85', '20%', '8.55', '-8']) {
    expect(percentOfListFrom(text, 'zh'), text).toBeUndefined();
  }
  for (const text of ['', '0', '100', '0.8', '8折', '-20']) expect(percentOfListFrom(text, 'en'), text).toBeUndefined();
});

it('words a discount, and never rounds one to free or to nothing', () => {
  const both = (price) => ['en', 'zh'].map((language) => describeDiscount(price, 9999, language));
  expect([7999, 8499, 9998, 1, 0, 9999].map(both)).toEqual([
    ['20% off', '8折'],
    ['15% off', '8.5折'],
    ['1% off', '9.9折'],
    ['99% off', '0.1折'],
    ['Free', '免费'],
    [undefined, undefined],
  ]);
});
