import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@taotao/servers';
import { createLogger } from '@taotao/service';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WorkerGroup } from './worker-group.ts';

const LISTEN = "require('node:net').createServer().listen(0, '127.0.0.1');";

/** One worker that runs this code, under a clock that the test moves. */
async function startGroup(code) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  const folder = await temporaryFolder('worker');
  const exec = join(folder.path, 'worker.cjs');
  await writeFile(exec, code);
  const pauses = [];
  const logger = createLogger('rest', 'warn', {
    write: (line) => pauses.push(...[JSON.parse(line).pauseMs ?? []].flat()),
  });
  const group = new WorkerGroup(1, { exec, args: [], environment: {} }, logger);
  const workers = [];
  group.on('start', (_, worker) => workers.push(worker));
  onTestFinished(async () => {
    vi.useRealTimers();
    await group.stop(0);
    await folder.remove();
  });
  await group.start();
  const untilEnded = () => once(group, 'end').then(() => new Promise(setImmediate));
  return { group, workers, pauses, untilEnded, rewrite: (next) => writeFile(exec, next) };
}

it('pauses ever longer before it replaces a worker that cannot start', async () => {
  const { workers, pauses, untilEnded, rewrite } = await startGroup(LISTEN);
  await rewrite('process.exit(1)');
  workers[0].process.kill('SIGKILL');
  await untilEnded();
  for (let started = 1; started < 8; started++) {
    vi.advanceTimersByTime(pauses.at(-1) - 1);
    expect(workers).toHaveLength(started);
    vi.advanceTimersByTime(1);
    await untilEnded();
  }
  expect(pauses).toEqual([250, 500, 1000, 2000, 4000, 8000, 10_000, 10_000]);
});

it('kills a worker that has been silent for 10 s, and replaces it at once', async () => {
  const { workers, pauses, untilEnded } = await startGroup(
    `${LISTEN} process.on('message', () => process.send('beat'))`,
  );
  vi.advanceTimersByTime(9000);
  workers[0].send('beat');
  await once(workers[0], 'message');
  vi.advanceTimersByTime(9000);
  expect(workers[0].process.killed).toBe(false);
  vi.advanceTimersByTime(1000);
  await untilEnded();
  expect(pauses).toEqual([0]);
});

it('kills a worker that does not drain in time, and says so', async () => {
  const { group } = await startGroup(`process.on('SIGTERM', () => {}); ${LISTEN}`);
  const stopping = group.stop(1000);
  vi.advanceTimersByTime(1000);
  expect(await stopping).toBe(false);
});
