import { createServer } from 'node:net';
import { freePort, isPortFree } from '@taotao/servers';
import { expect, onTestFinished, test } from 'vitest';
import { folderWithServers } from '../system/folder-with-servers.ts';
import { adminClient, builtCommand, commandOutput } from '../system/index.ts';
import { startDemo } from '../system/start-demo.ts';

const banners = async (demo) => (await (await fetch(`${demo.restUrl}/rest/content/list/89`)).json()).data;

test('demo runs on its own servers, stops them on Ctrl-C, and keeps its data', { timeout: 120_000 }, async () => {
  const folder = await folderWithServers();
  onTestFinished(folder.remove);
  const command = await builtCommand();
  const exported = { DATABASE_URL: 'not even a URL', REDIS_URL: 'nor this', WEBHOOK_URLS: 'or this' };
  const first = await startDemo(command, folder.path, { ...exported, REST_WORKERS: '2' });
  onTestFinished(first.kill);

  const [, username, password] = /Sign in +(\S+) \/ (\S+)/.exec(first.output());
  const signIn = await fetch(`${first.adminUrl}/api/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-requested-with': 'test' },
    body: JSON.stringify({ username, password }),
  });
  expect(signIn.status).toBe(200);
  expect((await fetch(`${first.restUrl}/rest/cache/sync/content/89`)).status).toBe(200);
  const api = adminClient(first.adminUrl, await commandOutput(['token', '--role', 'editor'], first.settings));
  await api.patch(`/contents/${(await banners(first))[0].id}`, { title: 'Kept' });

  const taken = { REST_PORT: new URL(first.restUrl).port };
  await expect(startDemo(command, folder.path, taken)).rejects.toThrow(/Port \d+ is taken.*REST_PORT/);
  await expect(startDemo(command, folder.path)).rejects.toThrow('is in use');

  process.kill(first.pid, 'SIGINT');
  expect(await first.terminate()).toBe(0);
  for (const url of [first.restUrl, first.adminUrl, first.settings.DATABASE_URL, first.settings.REDIS_URL]) {
    expect(await isPortFree(Number(new URL(url).port))).toBe(true);
  }

  // On other ports, so the pictures' stored addresses must follow.
  const second = await startDemo(command, folder.path);
  onTestFinished(second.kill);
  const [banner] = await banners(second);
  expect(banner.title).toBe('Kept');
  expect((await fetch(banner.pic)).status).toBe(200);
  expect(second.output()).toContain(password);
});

test('demo gives up on a Docker engine that never answers', async () => {
  const [folder, port] = await Promise.all([folderWithServers(), freePort()]);
  const engine = createServer((socket) => socket.resume().on('error', () => {})).listen(port, '127.0.0.1');
  onTestFinished(() => folder.remove().then(() => engine.close()));
  const variables = { TEST_SERVERS: 'containers', DOCKER_HOST: `tcp://127.0.0.1:${port}` };
  await expect(startDemo(await builtCommand(), folder.path, variables)).rejects.toThrow('no Docker engine answers');
});
