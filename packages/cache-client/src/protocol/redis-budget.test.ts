import { expect, it } from 'vitest';
import { SimulatedRedis } from '../../test/simulation/simulated-redis.ts';
import { ProcessClock, World } from '../../test/simulation/simulated-world.ts';
import { Cache } from '../cache/cache.ts';
import { AS_JSON } from '../cache/frozen-json.ts';

/** The budget, and the slack of sharing a pass. */
const MOST_MS = 236;

/** A cache on simulated time, whose every call of Redis takes `roundTripMs`. */
function onRedisOf(roundTripMs) {
  const world = new World(1);
  world.random = () => 0.5;
  world.latency = () => roundTripMs / 2;
  const clock = new ProcessClock(world);
  const cache = new Cache(new SimulatedRedis(world).connect(clock, false), clock, {});
  async function run(scenario) {
    const outcome = scenario();
    await world.runUntil(5000);
    return outcome;
  }
  return { world, clock, cache, run };
}

it.each([30, 60, 95, 500])('bounds the wait of three steps as that of one, at %i ms a call', async (roundTripMs) => {
  const { world, cache, run } = onRedisOf(roundTripMs);
  const tookMs = await run(async () => {
    const arrival = cache.arrival();
    await cache.read('tree', () => 1, AS_JSON, arrival);
    await cache.keyReader((keys) => keys, AS_JSON)('block', arrival);
    await cache.batchReader(['row:1', 'row:2'], (keys) => keys, AS_JSON)(arrival);
    return world.now;
  });
  expect(tookMs).toBeLessThan(MOST_MS);
});

it('bounds the wait of a step that joins the fetch of a later read', async () => {
  const { world, clock, cache, run } = onRedisOf(95);
  const readRows = cache.batchReader(['row'], (keys) => keys, AS_JSON);
  const tookMs = await run(async () => {
    const arrival = cache.arrival();
    void clock.sleep(40).then(() => readRows());
    void cache.read('tree', () => 1, AS_JSON, arrival);
    await clock.sleep(96);
    await readRows({ ...arrival, waitedMs: 220 });
    return world.now - 96;
  });
  expect(tookMs).toBeLessThan(MOST_MS - 220);
});

it('gives a fetch that waits behind another only what its read has left', async () => {
  const { world, clock, cache, run } = onRedisOf(95);
  const waitedMs = await run(async () => {
    const slow = cache.getOrLoad('key', () => clock.sleep(1000)).then(() => world.now);
    await clock.sleep(300);
    await cache.invalidate('key');
    await clock.sleep(200);
    // It waits for one poll, then for the slow load, and then for Redis again.
    const arrival = { ...cache.arrival(), waitedMs: 100 };
    await cache.read('key', () => 'new', AS_JSON, arrival);
    return 100 + 95 + world.now - (await slow);
  });
  expect(waitedMs).toBeLessThan(MOST_MS);
});

it('does not count a slow load against the budget', async () => {
  const { clock, cache, run } = onRedisOf(2);
  const { waitedMs } = await run(async () => {
    const arrival = cache.arrival();
    await cache.read('tree', () => clock.sleep(1000), AS_JSON, arrival);
    return arrival;
  });
  expect(waitedMs).toBeCloseTo(6);
});
