import { setTimeout as sleep } from 'node:timers/promises';
import { startMysqlBehindAddress, startSystem } from '../system/index.ts';
import { GRACE_MS } from './checker.ts';
import type { Fault } from './fault.ts';
import { islanderEnvironment, startDivisibleRedis } from './faults/island.ts';
import { createShop } from './load/create-shop.ts';
import { isWarm } from './load/is-warm.ts';
import { Load } from './load/load.ts';
import { startPortals } from './load/start-portals.ts';
import { Tally } from './load/tally.ts';
import { lowerPriority, Stage, until } from './stage.ts';

export interface Pace {
  readsPerSecond: number;
  /** How long a fault lasts, unless it ends by itself. */
  holdMs: number;
  /** The load goes on after the fault until this many reads are checked. */
  leastReads: number;
}

export interface Outcome {
  name: string;
  tally: Tally;
  recoveryMs?: number;
  failoverMs?: number;
  /** Why it did not run to its end: the fault did not happen, or the system did not recover. */
  error?: string;
}

/** Reads go on this long after the last save was due, or none would test that it is live. */
const OVERTIME_MS = 500;
const WARM_UP_SAVES = 30;

/** Each fault gets servers and processes of its own, so that none depends on another. */
export async function runFault(fault: Fault, pace: Pace): Promise<Outcome> {
  const cleanUps: (() => unknown)[] = [];
  let stage: Stage | undefined;
  let error: string | undefined;
  try {
    stage = await setStage(fault, pace, cleanUps);
    await perform(fault, stage, pace);
  } catch (thrown) {
    error = (thrown as Error).message;
  }
  for (const cleanUp of [...cleanUps, ...(stage?.cleanUps ?? [])].reverse()) await cleanUp();
  return {
    name: fault.name,
    tally: stage?.load.tally ?? new Tally(),
    recoveryMs: stage?.recoveryMs,
    failoverMs: stage?.failoverMs,
    error,
  };
}

async function setStage(
  { mode, command, hasMysqlReplica }: Fault,
  pace: Pace,
  cleanUps: (() => unknown)[],
): Promise<Stage> {
  const redis = await startDivisibleRedis(mode);
  cleanUps.push(redis.stop);
  const pair = hasMysqlReplica ? await startMysqlBehindAddress() : undefined;
  cleanUps.push(() => pair?.stop());
  const rests = [{}, { environment: islanderEnvironment(redis) }, {}];
  // The auditor would correct what the drill is there to find.
  const system = await startSystem({
    redis,
    mysql: pair?.server,
    command,
    rests,
    environment: { CACHE_AUDIT_SECONDS: '0' },
  });
  cleanUps.push(system.stop);
  const [shop, portals] = await Promise.all([
    createShop(system.api, command !== undefined),
    startPortals(system.rests, cleanUps),
    system.addAdmin({ environment: { REST_BASE_URL: `${system.rests[1]?.url}/rest` } }),
  ]);
  await until('a warm cache before the fault', () => isWarm(system.rests));
  await Promise.all([...system.admins, ...portals].map(lowerPriority));
  const load = new Load(system, shop, pace.readsPerSecond, portals);
  cleanUps.push(() => load.stop());
  return new Stage(system, load, pace.holdMs, pair);
}

async function perform(fault: Fault, stage: Stage, pace: Pace): Promise<void> {
  const { load } = stage;
  await stage.saves(WARM_UP_SAVES, 'live');
  // A new process is slow for reasons of its own.
  load.tally.slowestMs = 0;

  await fault.run(stage);
  if (stage.faultEndedAt === undefined) throw new Error('the fault was never ended');
  await stage.saves(WARM_UP_SAVES, 'live');
  await sleep(Math.max(0, stage.faultEndedAt + GRACE_MS + OVERTIME_MS - performance.now()));
  while (load.tally.reads < pace.leastReads) {
    const wanted = Math.min(pace.leastReads, load.tally.reads + pace.readsPerSecond);
    await until('more reads to be answered', () => load.tally.reads >= wanted);
  }

  await load.stop();
  await until('every read to show what MySQL holds', await load.compareWithMysql());
}
