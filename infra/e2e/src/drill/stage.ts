import { writeFile } from 'node:fs/promises';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ProcessControls, type RedisNode, waitUntil } from '@taotao/servers';
import type { MysqlBehindAddress, ServiceProcess, System } from '../system/index.ts';
import { isWarm } from './load/is-warm.ts';
import type { Load } from './load/load.ts';

/** Far past any target, so that only a process that is stuck runs into it. */
const PATIENCE_MS = 30_000;
const BACKGROUND_NICENESS = 6;

/** Only rest's times are judged. On a small machine they would otherwise be those of its wait for a core. */
export async function lowerPriority({ pid }: ProcessControls): Promise<void> {
  if (!pid) return;
  setPriority(pid, BACKGROUND_NICENESS);
  // Linux may share the cores among sessions first, and each process has its own.
  await writeFile(`/proc/${pid}/autogroup`, String(BACKGROUND_NICENESS)).catch(() => {});
}

/** Waits for something that must come about. The drill fails if it does not. */
export async function until(what: string, check: () => Promise<unknown> | unknown): Promise<void> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  await waitUntil(what, async () => check(), patience).catch((cause: unknown) => {
    throw new Error(`gave up waiting for ${what}`, { cause });
  });
}

/** A running system under load, as a fault sees it. */
export class Stage {
  readonly system: System;
  readonly load: Load;
  readonly mysqlPair: MysqlBehindAddress | undefined;
  /** The longest wait for a warm cache. */
  recoveryMs: number | undefined;
  /** The longest wait from a promotion behind one address until every process used the new primary. */
  failoverMs: number | undefined;
  faultEndedAt: number | undefined;
  readonly cleanUps: (() => unknown)[] = [];
  readonly #holdMs: number;

  constructor(system: System, load: Load, holdMs: number, mysqlPair?: MysqlBehindAddress) {
    this.system = system;
    this.load = load;
    this.mysqlPair = mysqlPair;
    this.#holdMs = holdMs;
  }

  /** The rest process that faults single out. The second admin syncs through it. */
  get loner(): ServiceProcess {
    return this.system.rests[1] as ServiceProcess;
  }

  get allButLoner(): ServiceProcess[] {
    return this.system.rests.filter((rest) => rest !== this.loner);
  }

  /** The rest process that no admin calls, so it learns of saves from the log alone. */
  get bystander(): ServiceProcess {
    return this.system.rests[2] as ServiceProcess;
  }

  get firstNode(): RedisNode {
    return this.system.redis.nodes[0] as RedisNode;
  }

  /** Lets the load run against the present state. */
  hold(): Promise<void> {
    return sleep(this.#holdMs);
  }

  /** Waits until this many more saves have been answered in this way. */
  saves(count: number, kind: 'live' | 'not live'): Promise<void> {
    const { tally } = this.load;
    const soFar = (): number => (kind === 'live' ? tally.saves - tally.notLive : tally.notLive);
    const wanted = soFar() + count;
    return until(`${count} saves that are ${kind}`, () => soFar() >= wanted);
  }

  /** Kills a service or MySQL, and starts it again after `meanwhile`. */
  restart(process: ProcessControls, meanwhile?: () => Promise<unknown>): Promise<void> {
    return this.load.outages.during(process, async () => {
      await process.kill();
      await meanwhile?.();
      await process.restart();
    });
  }

  /** Times how long after `since` these processes share a warm cache. */
  async timeRecovery(since: number, rests: ServiceProcess[] = this.system.rests): Promise<void> {
    await until('a warm cache', () => isWarm(rests));
    this.recoveryMs = Math.max(this.recoveryMs ?? 0, performance.now() - since);
  }

  /** From now, saves that were not live have their two seconds. Recovery counts from `since`, such as a promotion. */
  async endFault(since = performance.now()): Promise<void> {
    this.faultEndedAt = performance.now();
    this.load.checker.faultEnded(this.faultEndedAt);
    await this.timeRecovery(since);
  }
}
