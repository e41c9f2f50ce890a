import { type Change, createClient, type Reads } from '@taotao/client';
import { fetchAndSetClock } from './shop-clock.ts';

/** A change that this page has heard of. A later one has a higher `number`. */
export interface Heard {
  number: number;
  /** They have the change, where a CDN's copy under the plain URL may be older. */
  reads: Reads;
}

const EVERYTHING = '';
const MAX_PREFIXES = 10_000;
/** Every open page hears of a sale's start at once. Each waits a random part of this before it reads. */
const SPREAD_MS = 1000;

/** The URL is relative, so the same files work at `/` and under a preview's path. */
const client = createClient({ url: 'rest', timeoutMs: 15_000, fetch: fetchAndSetClock });
const latest = new Map<string, Heard>();
const listeners = new Set<() => void>();
let count = 0;
let isWaiting = false;

function hear({ prefixes, reads }: Change): void {
  const heard = { number: ++count, reads };
  if (latest.size > MAX_PREFIXES) {
    latest.clear();
    latest.set(EVERYTHING, heard);
  }
  for (const prefix of prefixes) latest.set(prefix, heard);
  if (isWaiting) return;
  isWaiting = true;
  setTimeout(() => {
    isWaiting = false;
    for (const listener of listeners) listener();
  }, Math.random() * SPREAD_MS);
}

/** The last change under any of these prefixes. Others are passed over, so that a CDN's copies stay of use. */
export function lastChangeOf(prefixes: string[]): Heard {
  let last: Heard = { number: 0, reads: client };
  for (const prefix of [EVERYTHING, ...prefixes.flatMap((each) => [...each.split(':', 1), each])]) {
    const heard = latest.get(prefix);
    if (heard && heard.number > last.number) last = heard;
  }
  return last;
}

/** Calls `listener` soon after each change, until the returned function is called. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A hidden tab holds no stream. A new stream begins by saying that everything has changed, so the tab catches up. */
export function followChanges(): void {
  let stop: (() => void) | undefined;
  function followIfVisible(): void {
    stop?.();
    stop = document.hidden ? undefined : client.subscribe(hear);
  }
  document.addEventListener('visibilitychange', followIfVisible);
  followIfVisible();
}
