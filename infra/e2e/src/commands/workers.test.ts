import { readFileSync } from 'node:fs';
import { readFile, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { CacheStats, TaotaoResult } from '@taotao/common';
import { runSql, waitUntil } from '@taotao/servers';
import { createTestDatabase } from '@taotao/servers/testing';
import { Client, request } from 'undici';
import { afterAll, beforeAll, expect, onTestFinished, test as testAnywhere } from 'vitest';
import { builtCommand, runCommand, startSystem } from '../system/index.ts';

// These look into /proc.
const test = testAnywhere.runIf(process.platform === 'linux');

let system;
let rest;
let link;

/** On a new connection, which any running worker may take. */
async function call(path, options = {}) {
  const headers = { authorization: `Bearer ${system.syncToken}` };
  const { statusCode, body } = await request(rest.url + path, { headers, reset: true, ...options });
  const text = await body.text();
  expect(statusCode, text).toBe(200);
  return text;
}
const stats = async () => TaotaoResult.parse(await call('/rest/cache/stats'), CacheStats).data;
const metrics = async () =>
  Object.fromEntries(
    [...(await call('/metrics')).matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, n]) => [name, Number(n)]),
  );
const readsOf = ({ reads }) => Object.values(reads).reduce((sum, count) => sum + count);

const logged = (message) =>
  (rest.output().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line)).filter(({ msg }) => msg === message);
const pidOf = (number) => logged('listening').findLast(({ worker }) => worker === number)?.pid;
const untilAllAnswer = () => waitUntil('both workers', async () => (await stats()).workers.answering === 2);
const children = () => readFileSync(`/proc/${rest.pid}/task/${rest.pid}/children`, 'utf8').match(/\d+/g);
/** `T` is stopped, and `Z` has ended. */
const stateOf = (pid) =>
  readFile(`/proc/${pid}/status`, 'utf8').then(
    (status) => /^State:\s+(\w)/m.exec(status)[1],
    () => 'Z',
  );

async function freeze(pid) {
  process.kill(pid, 'SIGSTOP');
  await expect.poll(() => stateOf(pid)).toBe('T');
}

/** A connection to each worker, made while the other is frozen. */
async function connectToEach() {
  const clients = [];
  for (const other of [pidOf(2), pidOf(1)]) {
    const client = new Client(rest.url);
    onTestFinished(() => client.destroy());
    const read = async (path) => (await (await client.request({ method: 'GET', path })).body.json()).data;
    await freeze(other);
    await read('/health').finally(() => process.kill(other, 'SIGCONT'));
    clients.push(read);
  }
  return clients;
}

beforeAll(async () => {
  const environment = { REST_WORKERS: '2', CACHE_AUDIT_SECONDS: '0', REDIS_TIMEOUT_MS: '400' };
  system = await startSystem({ rests: [{ environment }] });
  [rest] = system.rests;
  link = join(system.environment.MEDIA_DIR, 'taotao');
  await symlink(await builtCommand(), link);
  await untilAllAnswer();
});
afterAll(() => system?.stop());

test('a save is live on every worker, and the stats and metrics count the reads of all', async () => {
  const readers = await connectToEach();
  const before = readsOf(await stats());
  for (let saves = 1; saves <= 5; saves++) {
    await system.api.post('/areas', { areaName: `Area ${saves}` });
    for (const read of readers) expect(await read('/rest/area/list')).toHaveLength(saves);
  }
  const after = await stats();
  expect(readsOf(after) - before).toBe(10);
  expect(after.memory).toMatchObject({ entries: 2, maxBytes: 64 * 2 ** 20 });
  expect((await system.api.get('/cache/stats')).data.reads).toEqual(after.reads);
  await expect.poll(metrics).toMatchObject({
    'taotao_cache_reads_total{source="database"}': after.reads.database,
    'taotao_read_duration_seconds_count{route="/rest/area/list"}': 2,
    taotao_cache_log_trusted: 1,
    taotao_cache_binlog_followed: 1,
    taotao_workers_answering: 2,
    process_start_time_seconds: expect.closeTo(after.startedAt / 1000, -1),
  });
});

test('a frozen worker hangs neither, and no counter falls when it is replaced', async () => {
  const [statsBefore, metricsBefore, pid] = [await stats(), await metrics(), pidOf(1)];
  const counters = Object.entries(metricsBefore).filter(([name]) =>
    /^(taotao|process).*_(total|count|bucket)\b/.test(name),
  );
  expect(counters.length).toBeGreaterThan(20);
  async function expectNoFall(workers) {
    const [statsNow, metricsNow] = await Promise.all([stats(), metrics()]);
    expect(statsNow).toMatchObject({ reads: statsBefore.reads, startedAt: statsBefore.startedAt, workers });
    for (const [name, value] of counters) expect(metricsNow[name], name).toBeGreaterThanOrEqual(value);
  }

  await freeze(pid);
  await expectNoFall({ configured: 2, answering: 1, replaced: 0 });
  process.kill(pid, 'SIGKILL');
  await untilAllAnswer();
  expect(pidOf(1)).not.toBe(pid);
  await expectNoFall({ configured: 2, answering: 2, replaced: 1 });
});

test.each([
  ['a port in use', async () => ({}), /^Port \d+ on 127.0.0.1 is taken/],
  ['an old schema', async () => ({ DATABASE_URL: await createTestDatabase() }), /taotao migrate/],
  ['a wrong number', async () => ({ REST_WORKERS: '0' }), /^REST_WORKERS must be .* or auto/],
])('%s ends the start with one line', async (_, overrides, pattern) => {
  const { code, stderr } = await runCommand(['rest'], { ...rest.environment, ...(await overrides()) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^.+\n$/)]);
  expect(stderr).toMatch(pattern);
});

test("doctor, with admin's settings, warns that the workers' pools exceed max_connections", async () => {
  await runSql(system.mysql.url, 'SET GLOBAL max_connections = 53');
  const { stdout } = await runCommand(['doctor'], system.environment);
  expect(stdout.match(/^(warning|fault).*/gm)).toEqual([expect.stringMatching(/REST_WORKERS=2.* 54 .* is 53\./)]);
});

test('SIGTERM, sent to every process as by a terminal, lets the requests in flight finish', async () => {
  const readers = await connectToEach();
  await call('/rest/cache/sync/itemcat/all');
  const locked = runSql(`${system.mysql.url}?multipleStatements=true`, 'LOCK TABLES tb_item_cat WRITE; DO SLEEP(2)');
  const isRunning = async (pattern) =>
    (await runSql(system.mysql.url, 'SHOW PROCESSLIST')).some(({ State }) => pattern.test(State));
  await expect.poll(() => isRunning(/User sleep/)).toBe(true);
  const answers = Promise.all(readers.map((read) => read('/rest/category/list')));
  await expect.poll(() => isRunning(/metadata lock/)).toBe(true);
  expect(await Promise.all([rest.terminate(), answers])).toEqual([0, [[], []]]);
  expect(logged('draining')).toHaveLength(3);
  await locked;
});

test('SIGTERM under load fails no request: each client is answered until it is refused', async () => {
  await rest.restart();
  await untilAllAnswer();
  let answered = 0;
  const ends = Array.from({ length: 16 }, async () => {
    const client = new Client(rest.url);
    try {
      for (;;)
        answered +=
          (await (await client.request({ method: 'GET', path: '/rest/area/list' })).body.json()).status === 200;
    } catch (error) {
      return error.code;
    }
  });
  await expect.poll(() => answered).toBeGreaterThan(100);
  process.kill(rest.pid, 'SIGTERM');
  expect(new Set(await Promise.all(ends))).toEqual(new Set(['ECONNREFUSED']));
});

test('replacements are of the release that started, and none outlives a kill, though frozen or starting', async () => {
  rest.command = link;
  await rest.restart();
  await rm(link);
  await untilAllAnswer();
  const replaced = pidOf(1);
  process.kill(replaced, 'SIGKILL');
  await expect.poll(() => pidOf(1)).not.toBe(replaced);

  const first = children();
  await freeze(pidOf(1));
  process.kill(pidOf(2), 'SIGKILL');
  await expect.poll(() => children().filter((pid) => !first.includes(pid))).toHaveLength(1);

  // Two workers, and the shell that watches for this.
  const last = children();
  process.kill(rest.pid, 'SIGKILL');
  await expect.poll(() => Promise.all(last.map(stateOf))).toEqual(['Z', 'Z', 'Z']);
});
