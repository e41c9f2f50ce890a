import type { Cache } from '../../src/cache/cache.ts';
import { SimulatedRedis } from './simulated-redis.ts';
import { ProcessClock, World } from './simulated-world.ts';

const KEYS = ['content:1', 'content:2', 'item:1:base', 'item:1:desc', 'item:12:base', 'menu'];
const PREFIXES = [...KEYS, ...KEYS, 'item:1', 'item', 'content', ''];
const RUN_MS = 6000;

export interface Outcome {
  reads: number;
  hits: number;
  liveSaves: number;
  violations: string[];
}

/** Three processes read and write under random faults. Every read is compared with the saves answered before it. */
export async function simulate(CacheUnderTest: typeof Cache, seed: number): Promise<Outcome> {
  const world = new World(seed);
  const redis = new SimulatedRedis(world);
  const failsOver = seed % 2 === 0;
  const outcome: Outcome = { reads: 0, hits: 0, liveSaves: 0, violations: [] };
  const database = new Map(KEYS.map((key) => [key, 0]));
  const promised = new Map(database);
  let version = 0;

  const processes = [0, 1, 2].map(() => {
    const clock = new ProcessClock(world);
    const store = redis.connect(clock, failsOver);
    const cache = new CacheUnderTest(store, clock, { maxConcurrentLoads: 3 });
    // A save that failed on this process binds only this process.
    return { clock, store, cache, owed: new Map(database) };
  });
  const awake = () => processes.filter(({ clock }) => world.now >= clock.pausedUntil);

  async function read(): Promise<void> {
    const process = world.pick(awake());
    if (!process) return;
    const key = world.pick(KEYS);
    const oldestAllowed = Math.max(promised.get(key) ?? 0, process.owed.get(key) ?? 0);
    let loaded = false;
    const value = await process.cache.getOrLoad(key, async () => {
      loaded = true;
      await world.sleep(world.latency(30));
      const row = database.get(key) ?? 0;
      await process.clock.sleep(world.latency(400));
      return row;
    });
    outcome.reads++;
    if (!loaded) outcome.hits++;
    if (value < oldestAllowed) outcome.violations.push(`seed ${seed}: ${key} gave ${value}, not ${oldestAllowed}`);
  }

  async function save(): Promise<void> {
    const process = world.pick(awake());
    if (!process) return;
    const prefix = world.pick(PREFIXES);
    const keys = KEYS.filter((key) => prefix === '' || `${key}:`.startsWith(`${prefix}:`));
    const saved = ++version;
    const raise = (versions: Map<string, number>): void => {
      for (const key of keys) versions.set(key, Math.max(saved, versions.get(key) ?? 0));
    };
    raise(database);
    try {
      await process.cache.invalidate(prefix);
      raise(promised);
      outcome.liveSaves++;
    } catch {
      await world.sleep(51);
      raise(process.owed);
    }
  }

  const faults = [
    () => redis.snapshot(),
    () => redis.snapshot(),
    () => redis.evictLog(),
    () => redis.flush(),
    () => redis.replacePrimary(),
    () => {
      world.pick(processes).store.cutOff('sentinels', world.random() * 2500);
      redis.replacePrimary();
    },
    () => world.pick(processes).store.cutOff('all', world.random() * 800),
    () => {
      world.pick(processes).clock.pausedUntil = world.now + world.random() * 900;
    },
  ];

  function every(meanMs: number, act: () => unknown): void {
    world.schedule(2 * meanMs * world.random(), () => {
      Promise.resolve(act()).catch((error) => outcome.violations.push(`seed ${seed}: ${error}`));
      every(meanMs, act);
    });
  }
  every(world.pick([4, 12, 40]), read);
  every(world.pick([30, 150]), save);
  every(500, () => world.pick(faults)());
  await world.runUntil(RUN_MS);
  return outcome;
}
