import cluster, { type Worker } from 'node:cluster';
import { EventEmitter } from 'node:events';
import { type Environment, type Logger, StartError } from '@taotao/service';
import { HEARTBEAT_MS, WORKER_VARIABLE } from './messages.ts';
import { startOrphanKiller } from './start-orphan-killer.ts';

/** A worker that ends younger than this is replaced after a pause, which doubles each time. */
const SETTLED_MS = 10_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;
/** Counted in beats and not by the clock, so that a pause of the whole machine condemns nobody. */
const SILENT_BEATS = { listening: 10, starting: 60 };

export interface WorkerProgram {
  exec: string;
  args: string[];
  environment: Environment;
}

interface Running {
  worker: Worker;
  beatsLeft: number;
  listeningSince?: number;
  /** Resolves with the exit code, or the name of the signal. */
  ended: Promise<number | string>;
}

/** Keeps a number of processes running on one port. Each is announced with its number, from 1. */
export class WorkerGroup extends EventEmitter<{ start: [number, Worker]; end: [number] }> {
  readonly size: number;
  readonly #environment: Environment;
  readonly #logger: Logger;
  readonly #running = new Map<number, Running>();
  readonly #killWithUs: (pids: number[]) => void;
  readonly #watch = setInterval(() => this.#killSilent(), HEARTBEAT_MS).unref();
  #isStopping = false;

  constructor(size: number, { exec, args, environment }: WorkerProgram, logger: Logger) {
    super();
    this.size = size;
    this.#environment = environment;
    this.#logger = logger;
    this.#killWithUs = startOrphanKiller(logger);
    // Workers accept for themselves. Were connections dealt out, each would cost a message, and a frozen worker would get one.
    cluster.schedulingPolicy = cluster.SCHED_NONE;
    // JSON would lose a metric's NaN or Infinity.
    cluster.setupPrimary({ exec, args, serialization: 'advanced' });
  }

  /**
   * The first worker starts alone, so that whatever prevents a start is said once, by that worker. Resolves with false
   * in that case, and else once it listens.
   */
  async start(): Promise<boolean> {
    const first = this.#fork(1);
    const listening = new Promise<undefined>((resolve) => first.worker.once('listening', () => resolve(undefined)));
    const end = await Promise.race([listening, first.ended]);
    if (this.#isStopping) return true;
    if (typeof end === 'string') throw new StartError(`The first worker did not start: ${end}`);
    if (end !== undefined) return false;
    this.#replaceAtEnd(1, first, 0);
    for (let number = 2; number <= this.size; number++) this.#replaceAtEnd(number, this.#fork(number), 0);
    return true;
  }

  /** Has every worker drain, and kills those that take longer than `limitMs`. Resolves with whether all drained. */
  async stop(limitMs: number): Promise<boolean> {
    this.#isStopping = true;
    const all = [...this.#running.values()];
    const signalAll = (signal: NodeJS.Signals): void => {
      for (const { worker } of all) worker.process.kill(signal);
    };
    signalAll('SIGTERM');
    const limit = setTimeout(signalAll, limitMs, 'SIGKILL');
    const ends = await Promise.all(all.map(({ ended }) => ended));
    clearTimeout(limit);
    clearInterval(this.#watch);
    // One that was still starting had nothing to drain.
    return all.every(({ listeningSince }, index) => listeningSince === undefined || ends[index] === 0);
  }

  #fork(number: number): Running {
    const worker = cluster.fork({ ...this.#environment, [WORKER_VARIABLE]: number });
    const ended = new Promise<number | string>((resolve) => {
      worker.once('exit', (code, signal) => resolve(signal ?? code));
      // A process that could not be made has no exit. Other errors are of messages to one that is ending.
      worker.on('error', (error) => worker.process.pid === undefined && resolve(error.message));
    }).finally(() => {
      this.#running.delete(number);
      this.#tellOrphanKiller();
      this.emit('end', number);
    });
    const running: Running = { worker, ended, beatsLeft: SILENT_BEATS.starting };
    const hear = (): void => {
      running.beatsLeft = SILENT_BEATS.listening;
    };
    worker.on('message', hear).once('listening', () => {
      running.listeningSince = performance.now();
      hear();
    });
    this.#running.set(number, running);
    this.#tellOrphanKiller();
    this.emit('start', number, worker);
    return running;
  }

  #replaceAtEnd(number: number, running: Running, lastPauseMs: number): void {
    void running.ended.then((end) => {
      if (this.#isStopping) return;
      const hadSettled = performance.now() - (running.listeningSince ?? Number.POSITIVE_INFINITY) >= SETTLED_MS;
      const pauseMs = hadSettled ? 0 : Math.min(2 * lastPauseMs || FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
      this.#logger.warn({ worker: number, end, pauseMs }, 'a worker ended, and will be replaced');
      setTimeout(() => this.#isStopping || this.#replaceAtEnd(number, this.#fork(number), pauseMs), pauseMs);
    });
  }

  #killSilent(): void {
    for (const [number, running] of this.#running) {
      if (--running.beatsLeft !== 0) continue;
      this.#logger.error({ worker: number }, 'a worker is silent, and is killed');
      running.worker.process.kill('SIGKILL');
    }
  }

  #tellOrphanKiller(): void {
    this.#killWithUs([...this.#running.values()].flatMap(({ worker }) => worker.process.pid ?? []));
  }
}
