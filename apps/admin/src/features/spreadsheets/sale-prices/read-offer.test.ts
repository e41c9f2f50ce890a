import { expect, test } from 'vitest';
import { readOffer } from './read-offer.ts';

const shown = (text, stored) => ({ text, stored });

test.each([
  [
    'discount',
    80,
    ['8折', '８ 折', '打八折', '80折', '8.0折', '20% off', '20%OFF\0', "'-20%", '减20％', shown('8折', '8')],
  ],
  ['discount', 85, ['8.5折', '85折', '八五折', shown('-15%', '-0.15'), shown('15% off', '15')]],
  ['discount', 87.5, ['8.75折', '12.5% off']],
  ['salePrice', 50, ['5折', '半价']],
  ['tenthsPaid', 85, ['8.5', '85', shown('8.50', '8.5')]],
  ['percentPaid', 57, ['0.57', '57%', '57', shown('57%', '0.57')]],
  ['percentOff', 80, ['20', '20%', shown('20.0%', '0.2')]],
])('in %s, these leave %d percent to pay', (column, percentOfList, cells) => {
  for (const cell of cells) expect([cell, readOffer(column, cell)]).toEqual([cell, { percentOfList }]);
});

test.each([
  ['salePrice', '¥1,299.5', { price: 129_950 }],
  ['salePrice', shown('¥16.92', '16.915'), { price: 1692 }],
  ['salePrice', '立减20', { amountOff: 2000 }],
  ['amountOff', '19.9', { amountOff: 1990 }],
  ['discount', '¥20 off', { amountOff: 2000 }],
  ['discount', '直降 1,000 元', { amountOff: 100_000 }],
])('in %s, %j is an amount', (column, cell, offer) => {
  expect(readOffer(column, cell)).toEqual(offer);
});

test.each([
  ['discount', 'unclear-discount', ['0.8', '80%', '8', '20', '0', '10折', '0.8折', '20 off', shown('80%', '0.8')]],
  ['tenthsPaid', 'unclear-discount', ['0.8', '80%']],
  ['percentPaid', 'unclear-discount', ['8']],
  ['percentOff', 'unclear-discount', ['0.2', '1', '降20']],
  [
    'discount',
    'not-a-discount',
    ['满200减20', '第二件半价', '8,5折', '120折', '100% off', '$5 off', '¥20', '减-5', '-8折'],
  ],
  ['percentPaid', 'not-a-discount', ['0', '120%', '-0.8']],
  ['salePrice', 'not-a-price', ['-20', '80%', '19,90', '1.299', '无']],
  ['tenthsPaid', 'number-format', [shown('9折', '8.5'), shown('9', '8.5'), shown('', '0')]],
  ['percentPaid', 'number-format', [shown('88%', '0.875')]],
  ['discount', 'formula-error', ['#N/A']],
  ['discount', 'date-cell', [{ problem: 'date-cell', text: '46239' }]],
])('in %s, these are refused as %s', (column, problem, cells) => {
  for (const cell of cells) expect([cell, readOffer(column, cell).problem]).toEqual([cell, problem]);
});
