import { expect, it } from 'vitest';
import { isVisibleAt, steadySpanAt } from './visibility.ts';

it('includes the start and excludes the end', () => {
  const window = { startAt: 10, endAt: 20 };
  expect([9, 10, 19, 20].map((time) => isVisibleAt(window, time))).toEqual([false, true, true, false]);
});

it('finds the nearest boundaries on both sides', () => {
  const windows = [
    { startAt: 10, endAt: 30 },
    { startAt: null, endAt: 20 },
  ];
  expect(steadySpanAt(windows, 10)).toEqual({ from: 10, until: 20 });
  expect(steadySpanAt(windows, 30)).toEqual({ from: 30, until: Infinity });
  expect(steadySpanAt([], 5)).toEqual({ from: -Infinity, until: Infinity });
});
