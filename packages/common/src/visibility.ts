/** `startAt` is inclusive and `endAt` exclusive; null leaves that side open. */
export interface TimeWindow {
  startAt: number | null;
  endAt: number | null;
}

export function isVisibleAt(window: TimeWindow, time: number): boolean {
  return (window.startAt === null || window.startAt <= time) && (window.endAt === null || time < window.endAt);
}

/** The span around `time`, with `from` inclusive and `until` exclusive, in which none of the windows opens or closes. */
export function steadySpanAt(windows: readonly TimeWindow[], time: number): { from: number; until: number } {
  let from = Number.NEGATIVE_INFINITY;
  let until = Number.POSITIVE_INFINITY;
  for (const { startAt, endAt } of windows) {
    for (const boundary of [startAt, endAt]) {
      if (boundary === null) continue;
      if (boundary <= time) from = Math.max(from, boundary);
      else until = Math.min(until, boundary);
    }
  }
  return { from, until };
}
