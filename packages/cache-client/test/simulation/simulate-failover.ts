import type { Cache } from '../../src/cache/cache.ts';
import type { ReadOptions } from '../../src/protocol/entry.ts';
import type { Source } from '../../src/protocol/source.ts';
import type { SourceGuard } from '../../src/protocol/source-guard.ts';
import { primaryRecord } from '../../src/protocol/source-news.ts';
import { SimulatedRedis } from './simulated-redis.ts';
import { ProcessClock, World } from './simulated-world.ts';

const KEYS = ['content:1', 'content:2', 'item:1', 'menu'];
const RUN_MS = 7000;
/** How long a value that the primary lost may still be served. */
const LOST_GRACE_MS = 1500;
const AS_VERSION: ReadOptions<number> = { decode: (json) => Number(json.toString()), weight: 1 };

interface Server {
  id: string;
  rows: Map<string, number>;
  isWritable: boolean;
}

/**
 * The database fails over under three processes, whose addresses follow late, or lead back to an old server.
 * A read may be refused, but may not be older than an answered save, nor long outlive a primary that lost its value.
 */
export async function simulateFailover(
  parts: { Cache: typeof Cache; SourceGuard: typeof SourceGuard },
  seed: number,
): Promise<{ reads: number; refused: number; loads: number; questions: number; violations: string[] }> {
  const world = new World(seed);
  const redis = new SimulatedRedis(world);
  const outcome = { reads: 0, refused: 0, loads: 0, questions: 0, violations: [] as string[] };
  const report = (violation: unknown) => outcome.violations.push(`seed ${seed}: ${violation}`);
  let primary: Server = { id: 's0', rows: new Map(KEYS.map((key) => [key, 0])), isWritable: true };
  const demoted: Server[] = [];
  const promised = new Map(primary.rows);
  const lostAt = new Map<number, number>();
  let version = 0;
  let servers = 1;

  function startProcess() {
    const clock = new ProcessClock(world);
    const store = redis.connect(clock, false);
    const link = { address: primary, server: primary, moves: 0, logFailedAt: Number.NEGATIVE_INFINITY };
    const exchange: typeof store.exchange = (known, prefixes) =>
      store.exchange(known, prefixes).catch((error: unknown) => {
        link.logFailedAt = world.now;
        throw error;
      });
    const source: Source = {
      get moves() {
        return link.moves;
      },
      async ask(anew) {
        if (!anew) outcome.questions++;
        await clock.sleep(world.latency(30));
        // Two writable servers and no log are outside the promise, so there the old one hangs up.
        const hangsUp = link.server !== primary && link.server.isWritable && world.now < link.logFailedAt + 1000;
        if ((anew || hangsUp) && link.server !== link.address) {
          Object.assign(link, { server: link.address, moves: link.moves + 1 });
        }
        const answer = { id: link.server.id, run: 1, isWritable: link.server.isWritable, moves: link.moves };
        await clock.sleep(world.latency(30));
        return answer;
      },
    };
    const guard = new parts.SourceGuard(source, () => ({ ...store, exchange }), clock);
    return { clock, store, link, cache: new parts.Cache(guard.store, clock, {}, guard) };
  }
  const processes = [0, 1, 2].map(startProcess);
  const awake = () => processes.filter(({ clock }) => world.now >= clock.pausedUntil);

  async function read(): Promise<void> {
    const process = world.pick(awake());
    if (!process) return;
    const key = world.pick(KEYS);
    const [arrivedAt, oldestAllowed] = [world.now, promised.get(key) ?? 0];
    async function load(): Promise<unknown> {
      outcome.loads++;
      await world.sleep(world.latency(200));
      const row = process.link.server.rows.get(key);
      await process.clock.sleep(world.latency(200));
      return row;
    }
    try {
      const { value } = await process.cache.read(key, load, AS_VERSION);
      outcome.reads++;
      if (value < oldestAllowed && !lostAt.has(oldestAllowed)) report(`${key} gave ${value}, not ${oldestAllowed}`);
      const since = Math.max(lostAt.get(value) ?? Number.POSITIVE_INFINITY, process.clock.pausedUntil);
      if (arrivedAt > since + LOST_GRACE_MS) report(`${key} outlived its primary`);
    } catch (error) {
      if ((error as { code?: string }).code !== 'NOT_PRIMARY') throw error;
      outcome.refused++;
    }
  }

  /** The last key is saved only at first, so that no later save hides a lost one. */
  async function save(): Promise<void> {
    const process = world.pick(awake());
    if (!process || !primary.isWritable) return;
    const key = world.pick(lostAt.size > 0 ? KEYS.slice(0, -1) : KEYS);
    const saved = ++version;
    primary.rows.set(key, saved);
    await process.cache.invalidate(key, primary.id).then(
      () => promised.set(key, Math.max(saved, promised.get(key) ?? 0)),
      () => {},
    );
  }

  function promote(rows: Server['rows']): Server {
    primary = { id: `s${servers++}`, rows: new Map(rows), isWritable: true };
    return primary;
  }

  function switchOver(): void {
    primary.isWritable = false;
    demoted.push(primary);
    promote(primary.rows);
    for (const { link } of processes) {
      world.schedule(world.pick([0, 100, 3000]) * world.random(), () => {
        link.address = primary;
      });
    }
  }

  /** The old primary is only cut off from its replica and its address, and still calls itself writable. */
  async function loseLastSaves(): Promise<void> {
    const replicated = new Map(primary.rows);
    const last = version;
    await world.sleep(200);
    for (let lost = last + 1; lost <= version; lost++) lostAt.set(lost, world.now);
    promote(replicated);
    for (const { link } of processes) link.address = primary;
  }

  const faults = [
    switchOver,
    switchOver,
    loseLastSaves,
    async () => {
      primary.isWritable = false;
      await world.sleep(400 * world.random());
      primary.isWritable = true;
    },
    () => {
      world.pick(processes).link.address = world.pick([...demoted, primary]);
    },
    () => {
      const restarted = startProcess();
      restarted.link.address = restarted.link.server = world.pick([...demoted, primary]);
      void processes.shift()?.cache.close();
      processes.push(restarted);
    },
    () => redis.flush(),
    () => world.pick(processes).cache.invalidate('').catch(ignore),
    () => world.pick(processes).store.cutOff('all', world.random() * 800),
    () => {
      world.pick(processes).clock.pausedUntil = world.now + world.random() * 2000;
      switchOver();
    },
  ];

  function every(meanMs: number, act: () => unknown): void {
    world.schedule(2 * meanMs * world.random(), () => {
      Promise.resolve(act()).catch(report);
      every(meanMs, act);
    });
  }
  every(world.pick([5, 25]), read);
  every(world.pick([30, 150]), save);
  // What admin does through any of the processes.
  const announcer = redis.connect(new ProcessClock(world), false);
  const announce = () => announcer.exchange({ epoch: 'none', counter: 0 }, [primaryRecord(primary.id)]).catch(ignore);
  every(150, () => primary.isWritable && announce());
  void (async () => {
    for (;;) await world.sleep(100 + 900 * world.random()).then(world.pick(faults));
  })();
  await world.runUntil(RUN_MS);
  return outcome;
}

function ignore(): void {}
