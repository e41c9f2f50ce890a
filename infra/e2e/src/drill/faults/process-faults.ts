import assert from 'node:assert/strict';
import { runSql, startProxy } from '@taotao/servers';
import type { ServiceProcess } from '../../system/index.ts';
import type { Fault } from '../fault.ts';
import type { ReadServer } from '../load/start-portals.ts';
import { type Stage, until } from '../stage.ts';

async function restCutOff(stage: Stage): Promise<void> {
  const { loner, firstNode } = stage;
  const proxy = await startProxy(firstNode.port);
  stage.cleanUps.push(proxy.close);
  loner.environment.REDIS_URL = firstNode.url.replace(/\d+$/, String(proxy.port));
  await stage.restart(loner);
  await stage.timeRecovery(performance.now());
  await stage.saves(30, 'live');

  proxy.block();
  // Saves that sync through it are not live, while those of the other admin are.
  await Promise.all([stage.hold(), stage.saves(5, 'not live'), stage.saves(10, 'live')]);
  proxy.release();
  await stage.endFault();
}

async function restPaused(stage: Stage): Promise<void> {
  const { loner, load } = stage;
  await load.outages.during(loner, async () => {
    await loner.freeze();
    await Promise.all([stage.hold(), stage.saves(2, 'not live'), stage.saves(10, 'live')]);
    // These wait in its sockets, so it meets them the moment that it wakes, with a memory that is seconds old.
    const waiting = load.readEverything(loner);
    await stage.saves(2, 'live');
    await loner.thaw();
    assert((await waiting).every(Boolean), 'the process did not answer the reads that waited for it');
  });
  await stage.endFault();
}

/** The first is long. The others are barely past the window, and fall anywhere in a poll. */
const PORTAL_PAUSES = 10;

async function portalPaused(stage: Stage): Promise<void> {
  const { load } = stage;
  const portal = load.portals[0] as ReadServer;
  for (let pause = 0; pause < PORTAL_PAUSES; pause++) {
    await load.readEverything(portal);
    await load.outages.during(portal, async () => {
      await portal.freeze();
      await Promise.all([pause === 0 && stage.hold(), stage.saves(4, 'live')]);
      // These wait in its sockets, so it meets them the moment that it wakes, beside the answer to an old poll.
      const waiting = load.readEverything(portal);
      await stage.saves(1, 'live');
      await portal.thaw();
      assert((await waiting).every(Boolean), 'the portal did not answer the reads that waited for it');
    });
  }
  await stage.endFault();
}

async function restKilled(stage: Stage): Promise<void> {
  await stage.restart(stage.loner, () => Promise.all([stage.hold(), stage.saves(10, 'not live')]));
  await stage.endFault();
}

/** The loner runs two workers. One dies, and its reads and syncs go to the other and to a replacement. */
async function restWorkerKilled(stage: Stage): Promise<void> {
  const { loner } = stage;
  const listening = (): string[] => loner.output().match(/(?<="pid":)\d+(?=.*"listening")/g) ?? [];
  loner.environment.REST_WORKERS = '2';
  await stage.load.outages.during(loner, async () => {
    await loner.restart();
    await until('the second worker', () => listening().length === 2);
    // It had all the connections so far.
    process.kill(Number(listening()[0]), 'SIGKILL');
    await until('a replacement', () => listening().length === 3);
  });
  await stage.endFault();
  await Promise.all([stage.hold(), stage.saves(30, 'live')]);
}

/** One admin dies amid its saves. The other dies with saves that it could not sync, and only the outbox knows of. */
async function adminKilled(stage: Stage): Promise<void> {
  const { admins, mysql } = stage.system;
  const [first, second] = admins as [ServiceProcess, ServiceProcess];
  let secondIsBack: Promise<void> | undefined;
  await stage.restart(first, async () => {
    await stage.saves(10, 'live');
    await stage.load.outages.during(stage.loner, async () => {
      await stage.loner.kill();
      await stage.saves(10, 'not live');
      secondIsBack = stage.restart(second, () => stage.hold());
      await stage.loner.restart();
    });
    assert((await runSql(mysql.url, 'SELECT id FROM tt_outbox')).length > 0, 'no save was left in the outbox');
  });
  await stage.endFault();
  await secondIsBack;
}

async function mysqlKilled(stage: Stage): Promise<void> {
  const { mysql } = stage.system;
  await stage.restart(mysql, async () => {
    await assert.rejects(runSql(mysql.url, 'SELECT 1'), 'MySQL still answers');
    await stage.hold();
  });
  await stage.endFault();
}

export const PROCESS_FAULTS: Fault[] = [
  { name: 'rest-cut-off', mode: 'single', run: restCutOff },
  { name: 'rest-paused', mode: 'single', run: restPaused, inShortForm: true },
  { name: 'portal-paused', mode: 'single', run: portalPaused },
  { name: 'rest-killed', mode: 'single', run: restKilled },
  { name: 'rest-worker-killed', mode: 'single', run: restWorkerKilled },
  { name: 'admin-killed', mode: 'single', run: adminKilled },
  { name: 'mysql-killed', mode: 'single', run: mysqlKilled },
];
