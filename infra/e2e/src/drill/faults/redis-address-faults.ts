import assert from 'node:assert/strict';
import { type RedisPair, startRedisPair } from '@taotao/servers';
import type { Fault } from '../fault.ts';
import { lowerPriority, type Stage, until } from '../stage.ts';
import { allTakeWrites, isPrimary, logKeyOn, logOn } from './inspect-redis.ts';
import { DIVISIBLE, ISLANDER } from './island.ts';
import { crashAheadOfReplicas } from './replication.ts';

type Failover = (stage: Stage, pair: RedisPair) => Promise<void>;

/** Gives each node a replica and an address, and moves every service to the addresses. None restarts after this. */
async function moveBehindAddresses(stage: Stage): Promise<RedisPair[]> {
  const { redis, rests, admins } = stage.system;
  const pairs = await Promise.all(redis.nodes.map((node) => startRedisPair(node, DIVISIBLE)));
  stage.cleanUps.push(...pairs.map(({ stop }) => stop));
  const addressOf = (port: string): string =>
    String(pairs.find(({ primary }) => primary.port === Number(port))?.address.port);
  for (const service of [...rests, ...admins]) {
    service.environment.REDIS_URL = String(service.environment.REDIS_URL).replaceAll(/\d+(?=,|$)/g, addressOf);
    await stage.load.outages.during(service, () => service.terminate().then(service.restart));
  }
  await Promise.all(admins.map(lowerPriority));
  await stage.timeRecovery(performance.now());
  await stage.saves(30, 'live');
  // The figures are to be those of the failover.
  stage.recoveryMs = undefined;
  stage.load.tally.slowestMs = 0;
  return pairs;
}

/** The old primary keeps its connections, and the address leads to it for a while after it has stepped down. */
async function switchOver({ primary, replica }: RedisPair): Promise<void> {
  await primary.command('FAILOVER');
  await until('the two to change places', async () => (await isPrimary(replica)) && !(await isPrimary(primary)));
}

const planned: Failover = async (stage, pair) => {
  await switchOver(pair);
  await stage.saves(10, 'not live');
  pair.address.leadTo(pair.replica.port);
  await stage.endFault();
};

const crash: Failover = async (stage, pair) => {
  await crashAheadOfReplicas(stage, pair.primary, [pair.replica]);
  await stage.saves(10, 'not live');
  await pair.promote();
  await stage.endFault();
};

const silent: Failover = async (stage, pair) => {
  await crashAheadOfReplicas(stage, pair.primary, [pair.replica], pair.address.silence);
  await Promise.all([stage.hold(), stage.saves(10, 'not live')]);
  await pair.promote();
  await stage.endFault();
};

/** The old primary never steps down. Only one process loses its connection, and so has a reason to leave it. */
const split: Failover = async (stage, pair) => {
  await pair.promote();
  await pair.primary.command('CLIENT', 'KILL', 'USER', ISLANDER);
  await stage.endFault();
  await stage.hold();
  assert(await allTakeWrites([pair.primary, pair.replica]), 'two primaries did not take writes at once');
};

/** A shared warm cache shows that every process uses the new primary, provided that the log grows there. */
async function recordFailover(stage: Stage, { replica }: RedisPair): Promise<void> {
  stage.failoverMs = stage.recoveryMs;
  const { counter } = await logOn(replica);
  await stage.saves(10, 'live');
  assert((await logOn(replica)).counter > counter, 'the log of the new primary did not grow');
}

const behindAddress =
  (failover: Failover) =>
  async (stage: Stage): Promise<void> => {
    const [pair] = (await moveBehindAddresses(stage)) as [RedisPair];
    await failover(stage, pair);
    await recordFailover(stage, pair);
  };

/** Each shard in another way: one is switched over, one goes silent, and the one with the log crashes. */
export async function shardsFailOver(stage: Stage): Promise<void> {
  const [first, second, third] = (await moveBehindAddresses(stage)) as [RedisPair, RedisPair, RedisPair];
  assert(await logKeyOn(first.primary), 'this shard does not hold the log');
  await switchOver(second);
  second.address.leadTo(second.replica.port);
  await stage.timeRecovery(performance.now());

  third.address.silence();
  await stage.hold();
  await third.promote();
  await stage.timeRecovery(performance.now());

  await crash(stage, first);
  await recordFailover(stage, first);
}

export const SINGLE_ADDRESS_FAULTS: Fault[] = [
  { name: 'redis-failover-planned', mode: 'single', run: behindAddress(planned) },
  { name: 'redis-failover-crash', mode: 'single', run: behindAddress(crash) },
  { name: 'redis-failover-silent', mode: 'single', run: behindAddress(silent) },
  { name: 'redis-failover-split', mode: 'single', run: behindAddress(split) },
];
