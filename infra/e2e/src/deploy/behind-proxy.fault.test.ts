import { readFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { workspaceRoot } from '@taotao/cli';
import { request } from 'undici';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { adminClient, startSystem } from '../system/index.ts';
import { startProxy } from './start-proxy.ts';

let system;
let proxy;
let headers;

beforeAll(async () => {
  // A common mistake: with it, rest takes the proxy for a caller that needs no token.
  system = await startSystem({ rests: 2, demo: true, environment: { SYNC_ALLOW_FROM: '127.0.0.1' } });
  const [first, second] = system.rests;
  const [admin] = system.admins;
  proxy = await startProxy({ 'rest-1': first.port, 'rest-2': second.port, admin: admin.port });
  admin.environment.REST_BASE_URL = `${proxy.syncUrl}/rest`;
  await admin.restart();
  headers = { authorization: `Bearer ${system.syncToken}` };
  // nginx may have to be installed first.
}, 300_000);

afterAll(async () => {
  await proxy?.stop();
  await system?.stop();
});

/** Sends the path as it is written, which `fetch` would tidy first. */
function statusOf(origin, path) {
  return new Promise((resolve, reject) => {
    get(origin, { path, headers }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });
}

function spellingsOf(path) {
  const encodeLetters = (text) => text.replace(/[a-z]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
  return [
    path,
    `${path}/`,
    `${path}?a=1`,
    `${path};a`,
    `${path}#/../../../../../health`,
    path.toUpperCase(),
    path.replaceAll('/', '//'),
    path.replaceAll('/', '/./'),
    path.replace(/(?!^)\//g, '%2f'),
    path.replace(/(?!^)\//g, '\\'),
    encodeLetters(path),
    encodeLetters(path).replaceAll('%', '%25'),
    `/rest/content/../..${path}`,
    `/media/%2e%2e${path}`,
    `http://127.0.0.1${path}`,
  ];
}

test.each(['/metrics', '/rest/cache/stats', '/rest/cache/sync/content/89', '/rest/sync/content/89'])(
  'the proxy hides %s under any spelling',
  async (path) => {
    expect(await statusOf(system.rests[0].url, path)).toBe(200);
    for (const spelling of spellingsOf(path)) {
      expect([400, 403, 404], spelling).toContain(await statusOf(proxy.shopUrl, spelling));
    }
  },
);

test("the proxy hides admin's metrics, and passes the rest", async () => {
  expect(await statusOf(system.admins[0].url, '/metrics')).toBe(200);
  for (const spelling of spellingsOf('/metrics')) expect(await statusOf(proxy.adminUrl, spelling)).not.toBe(200);
  for (const path of ['/', '//rest//content/list/89/', '/rest/itemcat/all?callback=category.getDataService']) {
    expect(await statusOf(proxy.shopUrl, path), path).toBe(200);
  }
});

test('every metric in the alert rules is one that the services give', async () => {
  const scrape = async ({ url }) => (await request(`${url}/metrics`, { headers })).body.text();
  const given = `${await scrape(system.rests[0])}${await scrape(system.admins[0])}`;
  const rules = await readFile(join(workspaceRoot, 'infra/deploy/alerts.yaml'), 'utf8');
  for (const series of rules.match(/taotao_\w+(\{.*?\})?/g)) expect(given).toContain(`\n${series}`);
});

test('a rolling restart under load fails no request, and every save is live', async () => {
  const api = adminClient(proxy.adminUrl, system.apiToken);
  const readBanners = async () => {
    const { statusCode, body } = await request(`${proxy.shopUrl}/rest/content/list/89`);
    if (statusCode !== 200) throw new Error(`${statusCode} ${await body.text()}`);
    return (await body.json()).data;
  };
  const [{ id }] = await readBanners();

  const failures = [];
  let running = true;
  let saves = 0;
  async function repeat(work) {
    while (running) await work().catch((error) => failures.push(error.message));
  }
  async function saveAndRead() {
    const title = `Save ${++saves}`;
    expect((await api.patch(`/contents/${id}`, { title })).live).toBe(true);
    expect((await readBanners())[0].title).toBe(title);
  }
  const load = [saveAndRead, ...Array(4).fill(readBanners)].map(repeat);

  try {
    for (const rest of system.rests) {
      const before = saves;
      await expect.poll(() => saves).toBeGreaterThan(before + 1);
      expect(await rest.terminate()).toBe(0);
      await rest.restart();
    }
  } finally {
    running = false;
    await Promise.all(load);
  }
  expect(failures).toEqual([]);
});

// A proxy retries what a process drops, so only a direct client shows whether the process drains by itself.
test('a stopping admin finishes the request in flight', async () => {
  const [admin] = system.admins;
  await system.mysql.freeze();
  const saving = system.api.post('/areas', { areaName: 'Saved while draining' });
  const stopping = admin.terminate();
  await expect.poll(() => statusOf(admin.url, '/health').catch(() => 'closed')).toBe('closed');
  await system.mysql.thaw();
  expect((await saving).data.areaName).toBe('Saved while draining');
  expect(await stopping).toBe(0);
});
