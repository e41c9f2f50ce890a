import { raceTimer } from '../../src/clock.ts';
import type { LogPosition, LogReply, Store } from '../../src/protocol/store.ts';
import type { ProcessClock, World } from './simulated-world.ts';

const LOG_LIMIT = 4;
const TIMEOUT_MS = 100;

interface Data {
  log: { epoch: string; changes: Map<string, number> } | undefined;
  entries: Map<string, Buffer>;
}

const copyOf = ({ log, entries }: Data): Data => ({ log: structuredClone(log), entries: new Map(entries) });

/** One server in one role. A restart or a promotion makes a new one, as it makes a new replication id. */
class Server {
  readonly id: string;
  readonly clockOrigin: number;
  readonly leases = new Map<string, number>();
  data: Data;
  #epochs = 0;

  constructor(id: string, data: Data, clockOrigin: number) {
    this.id = id;
    this.clockOrigin = clockOrigin;
    this.data = data;
  }

  exchange(known: LogPosition, prefixes: string[], time: number): LogReply {
    if (!this.data.log?.epoch.startsWith(`${this.id}-`)) {
      this.data.log = { epoch: `${this.id}-${this.#epochs++}`, changes: new Map([['', 0]]) };
    }
    const { epoch, changes } = this.data.log;
    let counter = Math.max(...changes.values());
    for (const prefix of prefixes) changes.set(prefix, ++counter);
    const oldestFirst = [...changes].sort((a, b) => a[1] - b[1]);
    let floor = changes.get('') ?? 0;
    for (const [prefix, score] of oldestFirst.slice(0, -LOG_LIMIT)) {
      changes.delete(prefix);
      floor = Math.max(floor, score);
    }
    changes.set('', floor);
    const since = Math.max(floor, known.epoch === epoch ? known.counter : 0);
    return { primary: this.id, epoch, counter, floor, time, changes: oldestFirst.filter(([, score]) => score > since) };
  }
}

/** Redis behind a slow network that loses messages. An old primary goes on taking writes from those who know no better. */
export class SimulatedRedis {
  readonly #world: World;
  #servers = 0;
  #primary: Server;
  #snapshot: Data = { log: undefined, entries: new Map() };

  constructor(world: World) {
    this.#world = world;
    this.#primary = this.#fromSnapshot();
  }

  snapshot(): void {
    this.#snapshot = copyOf(this.#primary.data);
  }

  /** A lagging replica is promoted, or the server restarts from an old snapshot. */
  replacePrimary(): void {
    this.#primary = this.#fromSnapshot();
  }

  evictLog(): void {
    this.#primary.data.log = undefined;
  }

  flush(): void {
    this.#primary.data = { log: undefined, entries: new Map() };
  }

  /** The store of one process, and a way to cut it off from the sentinels, or from everything. */
  connect(clock: ProcessClock, failsOver: boolean): Store & { cutOff(what: 'sentinels' | 'all', ms: number): void } {
    const world = this.#world;
    const cutUntil = { sentinels: 0, all: 0 };
    let followed = this.#primary;

    const call = <Reply>(command: (server: Server) => Reply, reachableAt = cutUntil.all): Promise<Reply> => {
      const connected = followed;
      const reply = new Promise<Reply>((resolve) => {
        if (world.now < reachableAt || world.random() < 0.005) return;
        world.schedule(world.latency(120), () => {
          const result = command(failsOver ? connected : this.#primary);
          if (world.random() > 0.005) clock.after(world.latency(120), () => resolve(result));
        });
      });
      return raceTimer(clock, TIMEOUT_MS, reply, () => Promise.reject(new Error('timed out')));
    };

    const confirmPrimary = async (): Promise<string> => {
      followed = await call(() => this.#primary, Math.max(cutUntil.all, cutUntil.sentinels));
      return followed.id;
    };

    return {
      timeoutMs: TIMEOUT_MS,
      confirmPrimary: failsOver ? confirmPrimary : undefined,
      exchange: (known, prefixes) =>
        call((server) => server.exchange(known, prefixes, Math.floor(server.clockOrigin + world.now))),
      get: (key, onReply) =>
        void call(({ data }) => data.entries.get(key) ?? null).then(onReply, () => onReply(undefined)),
      claim: (keys, leaseMs) =>
        call(({ data, leases }) =>
          keys.map((key) => {
            const leased = world.now >= (leases.get(key) ?? 0);
            if (leased) leases.set(key, world.now + leaseMs);
            return { leased, stored: data.entries.get(key) ?? null };
          }),
        ).catch(() => []),
      renew: (keys, leaseMs) =>
        void call(({ leases }) => keys.map((key) => leases.has(key) && leases.set(key, world.now + leaseMs))).catch(
          () => {},
        ),
      release: (keys, entries) =>
        call(({ data, leases }) => {
          for (const key of keys) {
            const entry = entries?.get(key);
            if (entry) data.entries.set(key, entry.bytes);
            leases.delete(key);
          }
        }),
      cutOff(what, ms) {
        cutUntil[what] = world.now + ms;
      },
    };
  }

  #fromSnapshot(): Server {
    return new Server(`server${this.#servers++}`, copyOf(this.#snapshot), 1.8e12 + 60_000 * this.#world.random());
  }
}
