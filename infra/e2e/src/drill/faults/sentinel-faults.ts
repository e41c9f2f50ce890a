import assert from 'node:assert/strict';
import type { RedisNode } from '@taotao/servers';
import type { Fault } from '../fault.ts';
import { type Stage, until } from '../stage.ts';
import { allTakeWrites, isPrimary, logOn } from './inspect-redis.ts';
import { fromIsland, hasIslander, moveToIsland, partition } from './island.ts';
import { crashAheadOfReplicas, type Promotion, promotionAmong } from './replication.ts';

const replicasOf = (stage: Stage): RedisNode[] => stage.system.redis.nodes.slice(1);
const nameOf = (stage: Stage): string => String(stage.system.redis.sentinelName);

async function votesFor(stage: Stage, node: RedisNode, sentinels: Pick<RedisNode, 'command'>[]): Promise<number> {
  const named = sentinels.map((sentinel) => sentinel.command('SENTINEL', 'GET-MASTER-ADDR-BY-NAME', nameOf(stage)));
  return ((await Promise.all(named)) as string[][]).filter(([, port]) => Number(port) === node.port).length;
}

/** Waits until a replica is promoted and a majority of the sentinels name it. */
async function failover(stage: Stage, sentinels = stage.system.redis.sentinels): Promise<Promotion> {
  const promotion = await promotionAmong(replicasOf(stage));
  await until('the sentinels to agree', async () => (await votesFor(stage, promotion.primary, sentinels)) >= 2);
  return promotion;
}

function askForFailover(stage: Stage): Promise<void> {
  const [sentinel] = stage.system.redis.sentinels;
  return until('a sentinel to begin a failover', () => sentinel?.command('SENTINEL', 'FAILOVER', nameOf(stage)));
}

async function assertTwoPrimaries(old: Pick<RedisNode, 'command'>, { primary }: Promotion): Promise<void> {
  assert(await allTakeWrites([old, primary]), 'two primaries did not take writes at once');
}

async function crash(stage: Stage): Promise<void> {
  await crashAheadOfReplicas(stage, stage.firstNode, replicasOf(stage));
  await stage.endFault((await failover(stage)).at);
}

async function planned(stage: Stage): Promise<void> {
  // The new process comes up after the promotion, while the old primary still takes writes.
  const restarted = stage.restart(stage.bystander, () =>
    askForFailover(stage).then(() => promotionAmong(replicasOf(stage))),
  );
  const [promotion] = await Promise.all([failover(stage), restarted]);
  await assertTwoPrimaries(stage.firstNode, promotion);
  await stage.endFault(promotion.at);
  await until('the old primary to step down', async () => !(await isPrimary(stage.firstNode)));
}

async function frozen(stage: Stage): Promise<void> {
  await stage.firstNode.freeze();
  const [promotion] = await Promise.all([failover(stage), stage.restart(stage.bystander)]);
  await stage.endFault(promotion.at);
  await stage.firstNode.thaw();
  await assertTwoPrimaries(stage.firstNode, promotion);
  await stage.hold();
}

/** The old primary, one sentinel and one rest process on one side; everything else on the other. */
async function partitioned(stage: Stage): Promise<void> {
  const old = stage.firstNode;
  const [minority, ...majority] = stage.system.redis.sentinels as [RedisNode, ...RedisNode[]];
  await moveToIsland(minority, nameOf(stage));
  const heal = await partition({ island: [old, minority], mainland: [...replicasOf(stage), ...majority] });
  const promotion = await failover(stage, majority);
  await stage.timeRecovery(promotion.at, stage.allButLoner);
  await Promise.all([stage.hold(), stage.saves(10, 'live')]);
  await assertTwoPrimaries(fromIsland(old), promotion);
  assert(await hasIslander(old), 'no process was left on the old primary');
  assert.equal(await votesFor(stage, old, [fromIsland(minority)]), 1, 'its sentinel heard of the failover');
  await heal();
  await stage.endFault();
}

/**
 * One sentinel promotes a replica while the two others cannot hear of it. So a process rightly goes on appending on the
 * old primary, and those saves are live. It then dies, and the log that holds them is given up.
 */
async function dyingAppender(stage: Stage): Promise<void> {
  const old = stage.firstNode;
  const [leader, ...uninformed] = stage.system.redis.sentinels as [RedisNode, ...RedisNode[]];
  const moveUninformed = (): Promise<unknown> =>
    Promise.all(uninformed.map((each) => moveToIsland(each, nameOf(stage))));
  await moveUninformed();
  const heal = await partition({ island: [old, ...uninformed], mainland: [...replicasOf(stage), leader] });
  await askForFailover(stage);
  const promotion = await promotionAmong(replicasOf(stage));
  const { counter } = await logOn(fromIsland(old));
  await Promise.all([stage.hold(), stage.saves(10, 'live')]);
  await assertTwoPrimaries(fromIsland(old), promotion);
  assert((await logOn(fromIsland(old))).counter > counter, 'nothing was appended on the old primary');

  await stage.restart(stage.loner, () => heal().then(moveUninformed));
  await failover(stage);
  await stage.endFault();
}

export const SENTINEL_FAULTS: Fault[] = [
  { name: 'sentinel-crash', mode: 'sentinel', run: crash, inShortForm: true },
  { name: 'sentinel-planned', mode: 'sentinel', run: planned },
  { name: 'sentinel-frozen', mode: 'sentinel', run: frozen },
  { name: 'sentinel-partition', mode: 'sentinel', run: partitioned, inShortForm: true },
  { name: 'sentinel-dying-appender', mode: 'sentinel', run: dyingAppender },
];
