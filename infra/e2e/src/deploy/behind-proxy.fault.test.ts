import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { runSql } from '@taotao/servers';
import { request } from 'undici';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { adminClient, startSystem } from '../system/index.ts';
import { startNginx } from './start-nginx.ts';

const HIDDEN = ['/metrics', '/rest/cache/stats', '/rest/cache/sync/content/89', '/rest/sync/content/89'];

let system;
let proxy;
let headers;

beforeAll(async () => {
  // A common mistake: with it, rest takes the proxy for a caller that needs no token.
  system = await startSystem({ rests: 2, admins: 2, demo: true, environment: { SYNC_ALLOW_FROM: '127.0.0.1' } });
  const [first, second] = system.rests;
  const [admin] = system.admins;
  proxy = await startNginx({ 'rest-1': [first.port], 'rest-2': [second.port], admin: [admin.port] });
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

test.each(HIDDEN)('the proxy hides %s under any spelling', async (path) => {
  expect(await statusOf(system.rests[0].url, path)).toBe(200);
  for (const spelling of spellingsOf(path)) {
    expect([400, 403, 404], spelling).toContain(await statusOf(proxy.shopUrl, spelling));
  }
});

test("the proxy hides admin's metrics, and passes the rest", async () => {
  expect(await statusOf(system.admins[0].url, '/metrics')).toBe(200);
  for (const spelling of spellingsOf('/metrics')) expect(await statusOf(proxy.adminUrl, spelling)).not.toBe(200);
  // A line break that arrived encoded must not end the forwarded request.
  const smuggled = '/health%20HTTP/1.1%0d%0aHost:%20a%0d%0a%0d%0a';
  for (const origin of [proxy.adminUrl, proxy.shopUrl]) expect(await statusOf(origin, smuggled)).toBe(404);
  for (const path of ['/', '//rest//content/list/89/', '/rest/itemcat/all?callback=category.getDataService']) {
    expect(await statusOf(proxy.shopUrl, path), path).toBe(200);
  }
});

test('uploads and exports pass through the proxy whole', async () => {
  const url = `${proxy.adminUrl}/api/items`;
  const asOperator = { authorization: `Bearer ${system.apiToken}` };
  const exported = await (await fetch(`${url}/export?format=csv`, { headers: asOperator })).text();
  expect(exported.split('\n').length).toBeGreaterThan(20);
  const { cid } = (await system.api.get('/items')).data.rows[0];
  const body = new FormData();
  // Far more than nginx reads with the request's head.
  const rows = Array(100).fill(`Imported,1,${cid},${'长'.repeat(5000)}`);
  body.set('file', new Blob([['title,price,cid,itemDesc', ...rows].join('\n')]), 'items.csv');
  const answer = await (await fetch(`${url}/import`, { method: 'POST', headers: asOperator, body })).json();
  expect(answer.data, answer.msg).toMatchObject({ created: 100 });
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

async function freeze(...processes) {
  for (const process of processes) {
    await process.freeze();
    onTestFinished(process.thaw);
  }
}

// Each has a proxy of its own, which has not yet left any process out.
async function freshProxy(admins = system.admins) {
  const [first, second] = system.rests;
  const fresh = await startNginx({ 'rest-1': [first.port], 'rest-2': [second.port], admin: admins.map((a) => a.port) });
  onTestFinished(fresh.stop);
  return fresh;
}

const timesOf = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

test('a frozen rest holds no read, and keeps no save from going live', async () => {
  const { shopUrl } = await freshProxy();
  await freeze(system.rests[0]);
  const [statuses, saves] = await Promise.all([
    timesOf(6, () => statusOf(shopUrl, '/rest/content/list/89')),
    timesOf(4, (index) => system.api.post('/areas', { areaName: `Past a frozen rest ${index}` })),
  ]);
  expect(statuses).toEqual(Array(6).fill(200));
  expect(saves.map(({ live }) => live)).toEqual(Array(4).fill(true));
});

test('a frozen admin is sent no write, and what is merely slow is answered', async () => {
  const [both, onlyFrozen] = await Promise.all([freshProxy(), freshProxy([system.admins[1]])]);
  const create = ({ adminUrl }, name) =>
    fetch(`${adminUrl}/api/content-categories`, {
      method: 'POST',
      headers: { authorization: `Bearer ${system.apiToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ name }),
    }).then(({ status }) => status);
  await freeze(system.admins[1], system.mysql, ...system.rests);

  const writes = timesOf(4, (index) => create(both, `Slow ${index}`));
  const read = statusOf(both.shopUrl, '/rest/content/list/89');
  // A slow read is forwarded by another location.
  const hidden = Promise.all(HIDDEN.flatMap(spellingsOf).map((spelling) => statusOf(both.shopUrl, spelling)));
  // This takes longer than all of a read's quick tries.
  expect(await create(onlyFrozen, 'Slow and refused')).toBe(502);
  for (const process of [system.mysql, ...system.rests]) await process.thaw();

  expect(await read).toBe(200);
  expect(await hidden).not.toContain(200);
  expect(await writes).toEqual(Array(4).fill(200));
  await system.admins[1].thaw();
  // It finishes whatever it was sent before it ends.
  await system.admins[1].terminate();
  const stored = await runSql(system.mysql.url, "SELECT name FROM tb_content_category WHERE name LIKE 'Slow%'");
  expect(stored.map(({ name }) => name).sort()).toEqual(['Slow 0', 'Slow 1', 'Slow 2', 'Slow 3']);
});

test('a silent change stream stays open, and streams cannot take every connection', async () => {
  const streams = [];
  let reads = 0;
  // It answers a read only on its second try, which shows that a read's time has passed.
  const upstream = createServer(({ url }, response) => {
    if (url === '/rest/changes') {
      response.flushHeaders();
      streams.push(response);
    } else if (url === '/' || ++reads > 1) response.end();
  });
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => upstream.close().closeAllConnections());
  const ports = [upstream.address().port];
  const { shopUrl, stop } = await startNginx({ 'rest-1': ports, 'rest-2': ports, admin: ports });
  onTestFinished(stop);

  const listening = timesOf(200, async () => (await request(`${shopUrl}/rest/changes`)).body.text());
  await expect.poll(() => streams.length).toBe(200);
  expect(await statusOf(shopUrl, '/rest/changes')).toBe(502);
  expect(await statusOf(shopUrl, '/rest/area/list')).toBe(200);
  for (const stream of streams) stream.end('An event');
  expect(await listening).toEqual(Array(200).fill('An event'));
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
