import { type Finding, fault, ok } from './finding.ts';

const TOLERANCE_MS = 1000;

/** `theirs` was read at some moment between `askedAt` and `answeredAt`, so a slow answer is never taken for drift. */
export function checkClock(whose: string, theirs: number, askedAt: number, answeredAt = Date.now()): Finding {
  const drift = theirs > answeredAt ? theirs - answeredAt : Math.min(theirs - askedAt, 0);
  if (Math.abs(drift) <= TOLERANCE_MS) return ok(`The clock of ${whose} agrees with this machine's`);
  const gap = `${(Math.abs(drift) / 1000).toFixed(1)} s ${drift > 0 ? 'ahead of' : 'behind'}`;
  return fault(`The clock of ${whose} is ${gap} this machine's. Schedules and expiry rely on clocks: run NTP on both`);
}
