import { type LogPosition, parsePosition, termsHeader } from '@taotao/cache-client/follower';
import { publicPrefix } from '@taotao/model';
import type { Keeping, Payload } from './payload.ts';

/** Browsers ask again each time, and shared caches keep nothing. */
export const REVALIDATED: Keeping = ['cache-control', 'no-cache'];

/** nginx counts in whole seconds, and so keeps a copy for up to one more than it was told. */
const ROUNDING_SECONDS = 1;

/** Without these, Varnish serves an expired copy for its default grace of 10 s. */
const NEVER_STALE = 'stale-while-revalidate=0, stale-if-error=0, proxy-revalidate';

/** So that a follower also picks up what only the auditor or an entry's expiry corrects. */
export const FOLLOWER_TTL_MS = 60_000;

/** A batch of 100 items fits. With the other headers it stays within the 4 KB that nginx takes by default. */
const MAX_PREFIXES_LENGTH = 3300;

const fitsHeader = (prefixes: string[]): boolean => prefixes.join(' ').length <= MAX_PREFIXES_LENGTH;

/** Every prefix whose change can change the answer, but for the empty one. */
function prefixesOf({ dependsOn }: Payload): string[] {
  const prefixes = [dependsOn].flat().map(publicPrefix);
  return [...new Set(prefixes.flatMap((prefix) => [...prefix.split(':', 1), prefix]))];
}

function keptFor(seconds: number, payload: Payload): Keeping {
  const control = `max-age=0, s-maxage=${seconds}, ${NEVER_STALE}`;
  const prefixes = prefixesOf(payload);
  const named = fitsHeader(prefixes) ? prefixes : prefixes.filter((prefix) => !prefix.includes(':'));
  return ['cache-control', control, 'surrogate-key', named.join(' ')];
}

/** A shared cache may keep the answer for `ttlSeconds`, but never past its next scheduled change. */
export function edgeKeeping(payload: Payload, ttlSeconds: number): Keeping {
  const leftSeconds = Math.floor((payload.until - Date.now()) / 1000) - ROUNDING_SECONDS;
  if (leftSeconds < ttlSeconds) return leftSeconds > 0 ? keptFor(leftSeconds, payload) : REVALIDATED;
  payload.edgeKeeping ??= keptFor(ttlSeconds, payload);
  return payload.edgeKeeping;
}

/** Pages read under `?at=` and an event's id. Ids can be foreseen, so an answer from before the event must not be kept. */
export function hasReached(position: LogPosition, eventId: string): boolean {
  const { epoch, counter } = parsePosition(eventId);
  return epoch === position.epoch && counter <= position.counter;
}

/** For `@taotao/client`. No cache on the way may keep it, or a later call would get it after a save. */
export function followerKeeping(payload: Payload, position: LogPosition): Keeping {
  // `Date.now()` drops the part of a millisecond that has already passed.
  const keepMs = Math.min(FOLLOWER_TTL_MS, payload.until - Date.now() - 1);
  const dependsOn = prefixesOf(payload);
  // Without terms, the client keeps nothing.
  return ['cache-control', 'no-store', ...(fitsHeader(dependsOn) ? termsHeader({ position, keepMs, dependsOn }) : [])];
}
