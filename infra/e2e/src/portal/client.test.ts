import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createClient, TaotaoError } from '@taotao/client';
import { runSql } from '@taotao/servers';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startSystem } from '../system/index.ts';

let system;
let url;
beforeAll(async () => {
  system = await startSystem({ rests: 2, demo: true });
  url = `${system.rests[0].url}/rest`;
}, 120_000);
afterAll(() => system.stop());

/** A client whose requests go to each rest in turn. `pass` can hold them up or fail them. */
function balancedClient(options = {}, pass = async (_path) => {}) {
  const sent = [];
  const client = createClient({
    url: 'http://balancer/rest/',
    ...options,
    async fetch(address, init) {
      const path = address.slice('http://balancer'.length);
      const rest = system.rests[sent.push(path) % 2];
      await pass(path);
      return fetch(rest.url + path, init);
    },
  });
  const reads = () => sent.filter((path) => !path.includes('/changes')).length;
  /** Resolves once a call has been answered with no request. */
  async function warm(call) {
    const isWarm = async () => {
      const before = reads();
      await call();
      return reads() === before;
    };
    await expect.poll(isWarm).toBe(true);
  }
  return { client, sent, reads, warm };
}

const newSlot = async () => (await system.api.post('/content-categories', { name: `Slot ${Math.random()}` })).data.id;
const titles = (contents) => contents.map(({ title }) => title);

it('gives what rest gives, from memory and frozen', async () => {
  const { client, warm } = balancedClient();
  const [{ id, cid }] = (await client.itemList()).rows;
  for (const [path, call] of Object.entries({
    'content/list/89': () => client.contents(89),
    'shelf/94': () => client.shelf(94),
    [`item/info/${id}`]: () => client.item(id),
    [`item/desc/${id}`]: () => client.itemDescription(id),
    [`item/param/${id}`]: () => client.itemParameters(id),
    [`item/batch?ids=1,${id}`]: () => client.items([1, id]),
    [`item/list?cid=${cid}&rows=2&sort=-price`]: () => client.itemList({ cid, rows: 2, sort: '-price' }),
    'category/list': () => client.categories(),
    'itemcat/all': () => client.menu(),
    'area/list': () => client.areas(),
    'page?content=89&shelf=94&areas=1': () => client.page({ content: [89], shelf: [94], areas: true }),
  })) {
    await warm(call);
    const value = await call();
    expect(value, path).toEqual((await (await fetch(`${url}/${path}`)).json()).data);
    expect(Object.isFrozen(value) && Object.values(value).every(Object.isFrozen), path).toBe(true);
  }
  expect([await client.item(1), await client.items([])]).toEqual([null, []]);
});

it('shows each live save at once, in every read that has it, and keeps the others', async () => {
  const { client, warm, sent } = balancedClient();
  const [{ id, cid }] = (await client.itemList()).rows;
  const stocks = async () => [
    (await client.item(id)).num,
    (await client.items([id]))[0].num,
    (await client.itemList({ cid })).rows[0].num,
  ];
  for (let num = 1; num <= 10; num++) {
    await warm(stocks);
    expect((await system.api.patch(`/items/${id}`, { num })).live).toBe(true);
    expect(await stocks()).toEqual([num, num, num]);
  }
  const { total } = await client.itemList();
  await system.api.patch(`/items/${id}`, { status: 2 });
  expect((await client.itemList()).total).toBe(total - 1);

  await runSql(system.mysql.url, `UPDATE tb_item SET num = 77 WHERE id = ${id}`);
  await expect.poll(async () => (await client.item(id)).num).toBe(77);
  expect(sent.some((path) => path.includes('follower=1'))).toBe(true);
});

it('switches at a schedule, neither before nor after', async () => {
  const { client, reads } = balancedClient();
  const categoryId = await newSlot();
  const startAt = Date.now() + 1200;
  await system.api.post('/contents', { categoryId, title: 'Midnight', startAt });
  let calls = 0;
  for (let isOver = false; !isOver; calls++) {
    const before = Date.now();
    const [list, page] = await Promise.all([client.contents(categoryId), client.page({ content: [categoryId] })]);
    const shown = list.length + page.content[categoryId].length;
    isOver = before >= startAt;
    if (isOver ? shown !== 2 : shown > 0 && Date.now() < startAt) expect.fail(`${shown} at ${before - startAt} ms`);
  }
  expect(reads()).toBeLessThan(calls);
});

it('asks rest on every call while it cannot poll, and polls at most 40 times a second when it can', async () => {
  let canPoll = true;
  const { client, warm, sent, reads } = balancedClient({}, async (path) => {
    if (!canPoll && path.includes('/poll')) await new Promise(() => {});
  });
  const startedAt = performance.now();
  await warm(client.areas);
  while (sent.length - reads() < 20) await client.areas();
  expect(sent.length - reads()).toBeLessThanOrEqual(2 + (40 * (performance.now() - startedAt)) / 1000);

  canPoll = false;
  await system.api.post('/areas', { areaName: 'Harbour', priority: 1000 });
  const before = reads();
  for (let call = 0; call < 3; call++) expect((await client.areas())[0].areaName).toBe('Harbour');
  expect(reads() - before).toBe(3);
  canPoll = true;
  await warm(client.areas);
});

it('shares requests among calls for one answer, and keeps within its memory', async () => {
  const { client, warm, reads } = balancedClient({ maxBytes: 100_000 });
  await warm(client.menu);
  const before = reads();
  for (let id = 0; id < 150; id++) await client.item(id);
  await client.item(0);
  expect(reads() - before).toBe(151);
  await expect
    .poll(async () => {
      const [slot, soFar] = [await newSlot(), reads()];
      await Promise.all(Array.from({ length: 50 }, () => client.contents(slot)));
      return reads() - soFar;
    })
    .toBe(1);
});

it('rejects with the code of a refusal, and keeps text out of paths', async () => {
  const { client, sent } = balancedClient();
  await expect(client.itemList({ rows: 101 })).rejects.toMatchObject({ code: 'invalid', status: 400 });
  await expect(client.item('../../cache/stats')).rejects.toThrow(TaotaoError);
  expect(sent.join()).not.toContain('stats');
  const away = balancedClient({}, () => Promise.reject(new Error('refused'))).client;
  await expect(away.menu()).rejects.toMatchObject({ code: 'unreachable', status: 0 });
  const misled = createClient({ url: system.rests[0].url });
  await expect(misled.menu()).rejects.toMatchObject({ status: 404 });
  expect(() => createClient({ url: 'shop/rest' })).toThrow('url must be');
});

it('lets a process end by itself', async () => {
  const program = `import { createClient } from '@taotao/client';
    const client = createClient({ url: '${url}' });
    for (let call = 0; call < 100; call++) await client.areas();
    const stop = client.subscribe(({ prefixes }) => (console.log(JSON.stringify(prefixes)), stop()));`;
  const args = ['--import=tsx', '--input-type=module', '--eval', program];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
  expect(stdout).toBe('[""]\n');
});

it('tells a subscriber of live changes and not of drafts, and resumes after a restart of rest', async () => {
  const [categoryId, draftsId] = [await newSlot(), await newSlot()];
  const rest = system.rests[1];
  const heard = [];
  const shown = [];
  const stop = createClient({ url: `${rest.url}/rest` }).subscribe(async (change) => {
    heard.push(...change.prefixes);
    if (change.concerns(`content:${categoryId}`)) shown.push(titles(await change.reads.contents(categoryId)));
  });
  onTestFinished(stop);
  await expect.poll(() => shown).toEqual([[]]);
  await system.api.post('/contents', { categoryId: draftsId, title: 'Secret', status: 'draft' });
  const { data } = await system.api.post('/contents', { categoryId, title: 'One' });
  await expect.poll(() => shown[1]).toEqual(['One']);

  await rest.kill();
  await system.api.patch(`/contents/${data.id}`, { title: 'Two' });
  await rest.restart();
  await expect.poll(() => shown.at(-1), { timeout: 20_000 }).toEqual(['Two']);
  expect(new Set(heard.slice(1))).toEqual(new Set([`content:${categoryId}`]));
});
