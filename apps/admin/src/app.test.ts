import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@taotao/servers';
import Fastify from 'fastify';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveConsole } from './serve-console.ts';
import { given, givenItemCategory, givenSlot } from './testing/shop-rows.ts';
import { useTestAdmin } from './testing/test-admin.ts';

const admin = useTestAdmin({ SHOP_TIME_ZONE: 'europe/paris' });
const fetchAs = (url) => admin.app.inject({ url, headers: admin.headers });
const openApiPaths = async () =>
  Object.entries<Record<string, object>>((await admin.app.inject('/docs/json')).json().paths);

it('documents every API route, and guards all but signing in and out', async () => {
  const operations = (await openApiPaths())
    .filter(([path]) => path.startsWith('/api/'))
    .flatMap(([path, methods]) => Object.entries(methods).map(([method, operation]) => ({ path, method, operation })));
  expect(operations.length).toBeGreaterThan(50);
  for (const { path, method, operation } of operations) {
    expect(operation, path).toMatchObject({ summary: expect.any(String), tags: [expect.any(String)] });
    if (path === '/api/session' && method !== 'get') continue;
    expect((await admin.app.inject({ method, url: path.replace(/\{\w+\}/g, '1') })).statusCode, path).toBe(401);
  }
  expect((await admin.get('/nothing')).status).toBe(404);
});

it("tells the console the shop's zone and address", async () => {
  expect((await admin.get('/shop')).data).toMatchObject({
    timeZone: 'Europe/Paris',
    storefrontUrl: admin.rest.baseUrl.replace(/rest$/, ''),
  });
});

it("passes on rest's statistics, or why there are none", async () => {
  admin.rest.data = {
    reads: { memory: 9, redis: 1, database: 1, stale: 0, failed: 0 },
    loads: { done: 1, failed: 0, refused: 0 },
    memory: { entries: 1, bytes: 10, maxBytes: 100, oversized: 0 },
    redis: { mode: 'single', trusted: true, epochChanges: 0, breakers: [] },
    audit: { checked: 0, differed: 0, consistency: null },
    startedAt: 1,
    now: 2,
  };
  expect((await admin.get('/cache/stats')).data).toEqual(admin.rest.data);
  admin.rest.behaviour = 401;
  expect(await admin.get('/cache/stats')).toMatchObject({ status: 503, data: { cause: 'token-refused' } });
  expect((await fetchAs('/ready')).statusCode).toBe(200);
  admin.rest.behaviour = 200;
});

it('serves the console once it is built, with its policy', async () => {
  const folder = await temporaryFolder('console');
  onTestFinished(() => folder.remove());
  const root = join(folder.path, 'dist');
  const app = Fastify().register(serveConsole, { root });
  expect((await app.inject('/')).statusCode).toBe(404);

  await mkdir(join(root, 'assets'), { recursive: true });
  for (const name of ['index.html', 'assets/a1.js', 'assets/a1.js.br']) await writeFile(join(root, name), name);
  const page = await app.inject('/');
  expect(page.body).toBe('index.html');
  expect(page.headers).toMatchObject({
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringMatching(/^default-src 'self';/),
  });
  const script = await app.inject({ url: '/assets/a1.js', headers: { 'accept-encoding': 'br' } });
  expect(script.headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
});

describe('the preview', () => {
  it('shows a slot as of a time, with or without drafts', async () => {
    const categoryId = await givenSlot(admin);
    await given(admin, '/contents', { categoryId, title: 'early', endAt: 2000 });
    await given(admin, '/contents', { categoryId, title: 'late', startAt: 2000 });
    await given(admin, '/contents', { categoryId, title: 'draft', startAt: 2000, status: 'draft' });
    const slotAt = async (moment) => (await fetchAs(`/preview/${moment}/rest/content/list/${categoryId}`)).json().data;
    expect(await slotAt('1999/drafts')).toMatchObject([{ title: 'early' }]);
    expect(await slotAt('2000/published')).toMatchObject([{ title: 'late' }]);
    expect(await slotAt('2000/drafts')).toMatchObject([{ title: 'late' }, { title: 'draft' }]);

    admin.rest.data = { content: null, menu: ['m'], areas: null };
    const page = await fetchAs(`/preview/2000/drafts/rest/page?content=${categoryId}&menu=1`);
    expect(page.json().data).toEqual({
      content: { [categoryId]: await slotAt('2000/drafts') },
      shelf: null,
      menu: ['m'],
      areas: null,
    });
    expect(page.headers['cache-control']).toBe('no-store');
  });

  it('shows prices, their order and shelves as of a time, with one campaign or all', async () => {
    const [categoryId, cid] = [await givenSlot(admin), await givenItemCategory(admin)];
    const ids = [];
    for (const price of [100, 200, 300]) ids.push((await given(admin, '/items', { title: 'tea', price, cid })).id);
    await given(admin, '/contents', { categoryId, itemId: ids[2] });
    const sales = [1, 2].map((at) => ({
      campaign_id: at,
      item_id: ids[at],
      price: 30 - at,
      start_at: 2000,
      end_at: 3000,
    }));
    await admin.db.insertInto('tt_sale_price').values(sales).execute();
    admin.rest.data = { total: 3 };
    for (const [moment, prices, last] of [
      ['2000/published', [100, 200, 300], 300],
      ['1999/drafts', [100, 200, 300], 300],
      ['2000/campaign-2', [28, 100, 200], 28],
      ['2999/drafts', [28, 29, 100], 28],
    ]) {
      const read = async (path) => (await fetchAs(`/preview/${moment}/rest/${path}`)).json().data;
      expect((await read(`item/list?cid=${cid}&sort=price`)).rows.map(({ price }) => price)).toEqual(prices);
      const item = { id: ids[2], price: last, listPrice: 300, saleEndsAt: last < 300 ? 3000 : null };
      expect(await read(`item/batch?ids=${ids[2]},0`)).toMatchObject([item, null]);
      expect((await read(`page?shelf=${categoryId}`)).shelf[categoryId]).toMatchObject([{ item }]);
      expect((await read(`item/info/${ids[2]}`)).price).toBe(last);
    }
  });

  it('forwards public reads, without credentials, and nothing else', async () => {
    admin.rest.requests.length = 0;
    const forwarded = ['item/desc/7', 'item/info/7', 'category/list'];
    for (const path of [...forwarded, 'item/list?cid=3&page=', 'itemcat/all?callback=alert'])
      await fetchAs(`/preview/1/drafts/rest/${path}`);
    for (const path of ['cache/sync/content/1', 'sync/content/1', 'cache/stats', 'item/info/..%2F..%2Fcache%2Fstats']) {
      expect((await fetchAs(`/preview/1/drafts/rest/${path}`)).statusCode, path).toBeOneOf([400, 404]);
    }
    expect((await fetchAs('/preview/1/drafts/rest/changes')).statusCode).toBe(204);
    expect(admin.rest.requests.map(({ url }) => url)).toEqual([
      ...forwarded.map((path) => `/rest/${path}`),
      '/rest/item/list?cid=3&rows=1',
      '/rest/itemcat/all',
    ]);
    expect(admin.rest.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  it('answers a page as rest does when the slots are malformed or rest is unavailable', async () => {
    const malformed = await fetchAs('/preview/1/drafts/rest/page?content=89,,90');
    expect(malformed.json()).toMatchObject({ status: 400, msg: 'content must be slot ids, separated by commas' });
    admin.rest.behaviour = 503;
    const unavailable = await fetchAs('/preview/1/drafts/rest/page?menu=1');
    admin.rest.behaviour = 200;
    expect(unavailable.statusCode).toBe(503);
  });

  it('is behind sign-in, and keeps its relative URLs whole', async () => {
    for (const path of ['', 'main.js', 'rest/content/list/1']) {
      expect((await admin.app.inject(`/preview/1/drafts/${path}`)).statusCode).toBe(401);
    }
    expect((await fetchAs('/preview/1/drafts')).headers.location).toBe('drafts/');
    expect((await fetchAs('/preview/soon/drafts/')).statusCode).toBe(400);
  });
});

it.each(['/areas', '/content-categories'])('searches %s in any letter case, and tells emoji apart', async (path) => {
  const field = path === '/areas' ? 'areaName' : 'name';
  for (const name of ['Quayside 🍎', 'Quayside 🍊']) await given(admin, path, { [field]: name });
  const found = async (search) =>
    (await admin.get(`${path}?search=${encodeURIComponent(search)}`)).data.rows.map((row) => row[field]);
  expect(await found('qUAYSIDE')).toHaveLength(2);
  expect(await found('quayside 🍊')).toEqual(['Quayside 🍊']);
});
