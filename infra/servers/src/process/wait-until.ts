import { setTimeout as sleep } from 'node:timers/promises';
import { ServerError } from '../server-error.ts';

const LIMIT_MS = 60_000;
const PAUSE_MS = 25;

/** Repeats `check` until it gives something truthy. A rejection counts as "not yet". */
export async function waitUntil(what: string, check: () => Promise<unknown>, signal?: AbortSignal): Promise<void> {
  const deadline = performance.now() + LIMIT_MS;
  let cause: unknown;
  while (performance.now() < deadline) {
    try {
      if (await check()) return;
    } catch (error) {
      cause = error;
    }
    signal?.throwIfAborted();
    await sleep(PAUSE_MS);
  }
  throw new ServerError(`Gave up waiting for ${what}${cause instanceof Error ? `: ${cause.message}` : ''}`, { cause });
}
