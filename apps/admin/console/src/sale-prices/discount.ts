import { fenOf, integerOf, type Language } from '@taotao/admin-api';

// The two languages count from opposite ends: 8折 is what shoppers pay, and 20% is what they save.

/** The percentage of the list price that a typed discount leaves, or undefined if the text is no discount. */
export function percentOfListFrom(text: string, language: Language): number | undefined {
  const percent =
    language === 'zh'
      ? (fenOf(text.replace(/折$/, '').replace('。', '.')) ?? Number.NaN) / 10
      : 100 - (integerOf(text.replace(/[%％]$/, '')) ?? Number.NaN);
  return Number.isInteger(percent) && percent >= 1 && percent <= 99 ? percent : undefined;
}

/** Undefined if the price is no lower. Rounding never makes a price read as free, or as no discount. */
export function describeDiscount(price: number, listPrice: number, language: Language): string | undefined {
  if (price >= listPrice) return undefined;
  if (price === 0) return language === 'zh' ? '免费' : 'Free';
  const percent = Math.min(99, Math.max(1, Math.round((100 * price) / listPrice)));
  return language === 'zh' ? `${percent / 10}折` : `${100 - percent}% off`;
}
