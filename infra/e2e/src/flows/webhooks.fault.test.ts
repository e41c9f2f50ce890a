import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { freePort, runSql, spawnTethered } from '@taotao/servers';
import { request } from 'undici';
import { expect, it, onTestFinished } from 'vitest';
import { commandOutput, startSystem } from '../system/index.ts';
import { readFrom } from './read-from.ts';

it("delivers to the docs' receiver what waited through a kill, and then changes by SQL, schedule and command", async () => {
  const port = String(await freePort());
  const WEBHOOK_SECRET = `whsec_${randomBytes(32).toString('base64')}`;
  const environment = { WEBHOOK_URLS: `http://127.0.0.1:${port}/`, WEBHOOK_SECRET };
  const system = await startSystem({ environment });
  onTestFinished(system.stop);
  const { api, mysql } = system;
  const [[rest], [admin]] = [system.rests, system.admins];

  const page = await readFile(new URL('../../../../docs/webhooks.md', import.meta.url), 'utf8');
  const [, example] = /```js\n(.+?)```/s.exec(page);
  function startReceiver() {
    const options = { cwd: import.meta.dirname, env: { WEBHOOK_SECRET, PORT: port } };
    const receiver = spawnTethered(process.execPath, ['--input-type=module', '--eval', example], options);
    onTestFinished(() => receiver.signal('SIGKILL'));
    return receiver;
  }
  const status = async () => (await api.get('/cache/webhooks')).data[0];
  // A kill in the middle of a try leaves its claim to run out.
  const PATIENCE = { timeout: 30_000 };
  const untilDelivered = () => expect.poll(status, PATIENCE).toMatchObject({ waitingMs: null });
  await expect.poll(async () => (await api.get('/cache/binlog')).data.following).toBe(true);
  const first = startReceiver();
  await expect.poll(first.output, PATIENCE).toContain('changed: [""]');
  await untilDelivered();
  await first.signal('SIGKILL');
  await first.exited;

  expect((await api.post('/cache/refresh', { categoryId: 7 })).live).toBe(true);
  await expect.poll(async () => (await status()).fault).toBe('ECONNREFUSED');
  await admin.kill();
  const receiver = startReceiver();
  await admin.restart();
  await expect.poll(receiver.output, PATIENCE).toContain('changed: ["content:7"]');

  const startAt = Date.now() + 2000;
  await runSql(mysql.url, `INSERT INTO tb_content (category_id, title, start_at) VALUES (8, 'Sale', ${startAt})`);
  await expect.poll(receiver.output).toContain('changed: ["content:8"]');
  await readFrom(rest, '/content/list/8');
  const { body: stream } = await request(`${rest.url}/rest/changes`);
  onTestFinished(() => void stream.destroy());
  const toldAt: number[] = [];
  stream.on('error', () => {}).on('data', (event) => event.includes('"content:8"') && toldAt.push(Date.now()));
  await expect.poll(() => toldAt.some((at) => at > startAt)).toBe(true);
  expect(await readFrom(rest, '/content/list/8')).toEqual({ isHit: true, body: expect.stringContaining('Sale') });

  // Were a delivery's own writes to come back through the binlog, there would be more lines.
  await runSql(mysql.url, `INSERT INTO tb_item_desc (item_id) VALUES (9)`);
  await expect.poll(receiver.output).toContain('item:9');
  await commandOutput(['sync', 'item:10:base'], system.environment);
  await expect.poll(receiver.output).toContain('item:10');
  await untilDelivered();
  expect(receiver.output().match(/(?<=\[).*(?=\])/g)).toEqual(
    ['content:7', 'content:8', 'content:8', 'item:9', 'item:10'].map((prefix) => `"${prefix}"`),
  );
}, 90_000);
