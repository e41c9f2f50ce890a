import { expect, it } from 'vitest';
import { createShopTime } from './shop-time.ts';

it.each([
  ['Asia/Shanghai', '2030-11-10T16:00:00Z', '2030-11-11 00:00', 'Asia/Shanghai (UTC+8)'],
  ['Asia/Kolkata', '2030-11-10T16:00:05Z', '2030-11-10 21:30:05', 'Asia/Kolkata (UTC+5:30)'],
  ['America/New_York', '2030-03-10T06:59:00Z', '2030-03-10 01:59', 'America/New_York (UTC-5)'],
  ['America/New_York', '2030-03-10T07:00:00Z', '2030-03-10 03:00', 'America/New_York (UTC-4)'],
])('in %s, %s is %s and back', (zone, instant, shown, label) => {
  const time = createShopTime(zone, 0);
  const at = Date.parse(instant);
  expect(time.format(at)).toBe(shown);
  expect(time.zoneLabel(at)).toBe(label);
  expect(time.fromWallClock(time.toWallClock(at))).toBe(at);
});
