import { steadySpanAt, type TimeWindow } from '@taotao/common';
import type { ScheduleScope } from '@taotao/database';

/** What has just ended is still loaded, for a process whose clock is behind. */
const CLOCK_SLACK_MS = 60_000;

export const runningOrComing = (): ScheduleScope => ({ endedBy: Date.now() - CLOCK_SLACK_MS });

/** Something that changes by the clock alone. `until` is when it next does, in epoch milliseconds. */
export type AtTime<Shown> = (time: number) => Shown & { until: number };

/**
 * Keeps what `render` makes until one of the windows opens or closes, so a schedule needs no job or query.
 *
 * @example
 * const bannersAt = scheduled(entries, (time, until) => ({ banners: visibleAt(entries, time), until }));
 */
export function scheduled<Shown extends { until: number }>(
  windows: readonly TimeWindow[],
  render: (time: number, until: number) => Shown,
): AtTime<Shown> {
  let last: { from: number; shown: Shown } | undefined;
  return (time) => {
    // `from` matters when the clock is set back.
    if (!last || time >= last.shown.until || time < last.from) {
      const { from, until } = steadySpanAt(windows, time);
      last = { from, shown: render(time, until) };
    }
    return last.shown;
  };
}

/** For the auditor: a later load lacks the windows that have ended since, which is no difference to a shopper. */
export function haveSameFuture<Shown>(a: AtTime<Shown>, b: AtTime<Shown>, field: keyof Shown): boolean {
  for (let time = Date.now(); Number.isFinite(time); time = a(time).until) {
    if (a(time)[field] !== b(time)[field] || a(time).until !== b(time).until) return false;
  }
  return true;
}
