import { DAY, HOUR, type ShopTime } from '../time/shop-time.ts';

const MOST_TICKS = 8;

/** Round hours or midnights of the shop's clock, clear of both ends of the span. */
export function timelineTicks(from: number, until: number, time: ShopTime): { at: number; label: string }[] {
  const span = until - from;
  const step =
    [3 * HOUR, 6 * HOUR, 12 * HOUR].find((size) => span / size <= MOST_TICKS) ??
    Math.ceil(span / MOST_TICKS / DAY) * DAY;
  const dateFormat = span > 300 * DAY ? 'YYYY-MM' : 'MM-DD';
  const ticks = [];
  for (
    let clock = time.toWallClock(from).startOf('day');
    time.fromWallClock(clock) < until - span / 30;
    clock = clock.add(step)
  ) {
    const at = time.fromWallClock(clock);
    if (at > from + span / 14) ticks.push({ at, label: clock.format(clock.hour() === 0 ? dateFormat : 'HH:mm') });
  }
  return ticks;
}
