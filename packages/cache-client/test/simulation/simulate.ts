import type { Cache } from '../../src/cache/cache.ts';
import type { FollowerCache } from '../../src/follower/follower-cache.ts';
import type { ReadOptions } from '../../src/protocol/entry.ts';
import { SimulatedRedis } from './simulated-redis.ts';
import { upstreamOf } from './simulated-upstream.ts';
import { ProcessClock, World } from './simulated-world.ts';

const KEYS = ['content:1', 'content:2', 'item:1:base', 'item:1:desc', 'item:12:base', 'menu'];
const PREFIXES = [...KEYS, ...KEYS, 'item:1', 'item', 'content', 'shop', ''];
const BATCHES = [KEYS, KEYS.slice(2, 5), KEYS.slice(0, 3)];
const LOAD_PLACES = 3;
const RUN_MS = 6000;

type Row = { version: number; queriedAt: number };
const AS_ROW: ReadOptions<Row> = { decode: (json) => JSON.parse(json.toString()), weight: 1, alsoUnder: 'shop:rows' };

export interface Outcome {
  reads: number;
  loads: number;
  liveSaves: number;
  followerReads: number;
  followerRequests: number;
  violations: string[];
}

/**
 * Three processes read and write under random faults. Every read is compared with the saves answered before it,
 * and with the age limit of its process. With `Follower`, two more processes read through those three.
 */
export async function simulate(
  CacheUnderTest: typeof Cache,
  seed: number,
  Follower?: typeof FollowerCache,
): Promise<Outcome> {
  const world = new World(seed);
  const redis = new SimulatedRedis(world);
  const failsOver = seed % 2 === 0;
  const outcome: Outcome = { reads: 0, loads: 0, liveSaves: 0, followerReads: 0, followerRequests: 0, violations: [] };
  const database = new Map(KEYS.map((key) => [key, 0]));
  const promised = new Map(database);
  let version = 0;
  const report = (violation: unknown) => outcome.violations.push(`seed ${seed}: ${violation}`);

  const processes = [0, 1, 2].map(() => {
    const clock = new ProcessClock(world);
    const store = redis.connect(clock, failsOver);
    const cache = new CacheUnderTest(store, clock, { maxConcurrentLoads: LOAD_PLACES });
    const load = loaderOn(clock);
    const batches = BATCHES.map((keys) => ({ keys, read: cache.batchReader(keys, load, AS_ROW) }));
    const readKey = cache.keyReader(load, AS_ROW);
    // A save that failed on this process binds only this process.
    return { clock, store, cache, load, batches, readKey, owed: new Map(database) };
  });
  const awake = () => processes.filter(({ clock }) => world.now >= clock.pausedUntil);

  /** The loader of one process. It reports when the rules on loads are broken. */
  function loaderOn(clock: ProcessClock): (keys: string[]) => Promise<Row[]> {
    const running = new Set<string[]>();
    return async (keys) => {
      const queriedAt = world.now;
      const twice = [...running].flat().find((key) => keys.includes(key));
      if (twice) report(`${twice} is loaded twice at once`);
      running.add(keys);
      outcome.loads++;
      const roots = new Set([...running].map(([key]) => key?.split(':')[0]));
      if (running.size === LOAD_PLACES && roots.size === 1) report(`${[...roots]} took every load place`);
      await world.sleep(world.latency(30));
      const rows = keys.map((key) => ({ version: database.get(key) ?? 0, queriedAt }));
      await clock.sleep(world.latency(400));
      running.delete(keys);
      return rows;
    };
  }

  type Process = (typeof processes)[number];

  async function readAny(): Promise<void> {
    const process = world.pick(awake());
    if (!process) return;
    const kind = world.random();
    if (kind > 0.5) return read(process);
    // Several in one turn, which share a load.
    if (kind > 0.25) return void (await Promise.all([0, 1].map(() => read(process, undefined, process.readKey))));
    // Twice in a row, since reads of a batch that come close together share a pass.
    const batch = world.pick(process.batches);
    await Promise.all([
      read(process, batch),
      process.clock.sleep(12 + 8 * world.random()).then(() => read(process, batch)),
    ]);
  }

  async function read(
    { cache, load, owed }: Process,
    batch?: Process['batches'][number],
    readKey?: Process['readKey'],
  ): Promise<void> {
    const keys = batch?.keys ?? [world.pick(KEYS)];
    const oldestAllowed = keys.map((key) => Math.max(promised.get(key) ?? 0, owed.get(key) ?? 0));
    const [arrivedAt, maxAgeMs] = [world.now, cache.maxAgeMs];
    const { value, source } = await (batch?.read() ??
      readKey?.(keys[0] ?? '') ??
      cache.read(keys[0] ?? '', async () => (await load(keys))[0], AS_ROW));
    outcome.reads++;
    for (const [index, { version, queriedAt }] of [value].flat().entries()) {
      if (version < (oldestAllowed[index] ?? 0)) report(`${keys[index]} gave ${version}, not ${oldestAllowed[index]}`);
      const isTooOld = arrivedAt - queriedAt > Math.max(maxAgeMs, cache.maxAgeMs);
      if (isTooOld && source !== 'stale') report(`${keys[index]} is past its age limit`);
    }
  }

  async function save(): Promise<void> {
    const process = world.pick(awake());
    if (!process) return;
    const prefix = world.pick(PREFIXES);
    const keys = KEYS.filter((key) => prefix === '' || prefix === 'shop' || `${key}:`.startsWith(`${prefix}:`));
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
      Promise.resolve(act()).catch(report);
      every(meanMs, act);
    });
  }
  every(world.pick([4, 12, 40]), readAny);
  every(world.pick([30, 150]), save);
  every(500, () => world.pick(faults)());
  if (seed % 3 === 0) {
    every(300, () => {
      world.pick(processes).cache.maxAgeMs = world.pick([80, 300, Number.POSITIVE_INFINITY]);
    });
  }
  const servers = processes.map(({ clock, cache, load }) => ({
    clock,
    cache,
    read: (key: string) => cache.read(key, async () => (await load([key]))[0], AS_ROW),
  }));
  const followers = (Follower ? [Follower, Follower] : []).map((Kind) => {
    const clock = new ProcessClock(world);
    const follower = new Kind(upstreamOf(world, clock, servers, 'shop:rows'), clock, 1e6);
    every(world.pick([3, 20]), async () => {
      if (world.now < clock.pausedUntil) return;
      const key = world.pick(KEYS);
      const oldestAllowed = promised.get(key) ?? 0;
      const { version } = (await follower.read(key)) as Row;
      outcome.followerReads++;
      if (version < oldestAllowed) report(`a follower's ${key} gave ${version}, not ${oldestAllowed}`);
    });
    every(2000, () => {
      clock.pausedUntil = world.now + world.random() * 400;
    });
    return follower;
  });
  await world.runUntil(RUN_MS);
  for (const follower of followers) outcome.followerRequests += follower.stats().requests;
  return outcome;
}
