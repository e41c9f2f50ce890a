import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import type { ServiceProcess } from '../../system/index.ts';

/** Enough to reach every shard nearly always. */
const PROBE_KEYS = 12;
/** Without Redis, memory still serves an entry for 50 ms. A hit after this long needs a trusted log. */
const PAST_THE_WINDOW_MS = 80;

/** Whether what one process loads is then a hit on all: in its own memory, and through Redis on the others. */
export async function isWarm(rests: ServiceProcess[]): Promise<boolean> {
  const ids = Array.from({ length: PROBE_KEYS }, () => randomInt(1, 2 ** 40));
  const hitsOn = (some: ServiceProcess[]): Promise<boolean[]> =>
    Promise.all(some.flatMap((rest) => ids.map((id) => isHit(`${rest.url}/rest/item/info/${id}`))));
  await hitsOn(rests.slice(0, 1));
  await sleep(PAST_THE_WINDOW_MS);
  return (await hitsOn(rests)).every(Boolean);
}

async function isHit(url: string): Promise<boolean> {
  const { headers, body } = await request(url);
  await body.dump();
  return /; hit; detail=(memory|redis)/.test(String(headers['cache-status']));
}
