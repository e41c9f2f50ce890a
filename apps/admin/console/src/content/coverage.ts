import type { TimeWindow } from '@taotao/common';

export interface Stretch {
  from: number;
  until: number;
  /** How many windows are open throughout it: 0 is a gap, and 2 or more an overlap. */
  count: number;
}

/** Cuts a span wherever the number of open windows changes. */
export function coverage(windows: readonly TimeWindow[], from: number, until: number): Stretch[] {
  const steps = new Map([[from, 0]]);
  const step = (time: number, by: number): unknown => steps.set(time, (steps.get(time) ?? 0) + by);
  for (const { startAt, endAt } of windows) {
    const opens = Math.max(startAt ?? from, from);
    const closes = endAt ?? until;
    if (opens >= Math.min(closes, until)) continue;
    step(opens, 1);
    if (closes < until) step(closes, -1);
  }

  const stretches: Stretch[] = [];
  for (const [time, by] of [...steps].sort(([one], [other]) => one - other)) {
    const last = stretches.at(-1);
    if (last && by === 0) continue;
    if (last) last.until = time;
    stretches.push({ from: time, until, count: (last?.count ?? 0) + by });
  }
  return stretches;
}

/** Joins stretches too short to draw, counting the most that are open in them. A gap is never joined away. */
export function coarsen(stretches: Stretch[], shortest: number): (Stretch & { varies: boolean })[] {
  const joined: (Stretch & { varies: boolean })[] = [];
  const isSliver = ({ from, until, count }: Stretch): boolean => count > 0 && until - from < shortest;
  for (const stretch of stretches) {
    const last = joined.at(-1);
    if (last && isSliver(stretch) && (last.varies || isSliver(last))) {
      Object.assign(last, { until: stretch.until, count: Math.max(last.count, stretch.count), varies: true });
    } else joined.push({ ...stretch, varies: false });
  }
  return joined;
}
