import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@taotao/client';
import { freePort, spawnTethered, supervise, temporaryFolder } from '@taotao/servers';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { nginxCommand, startSystem, varnishCommand } from '../system/index.ts';

const TTL_SECONDS = 2;
const CACHES = { nginx: nginxCommand, Varnish: varnishCommand };

let system;
let folder;
const edges = {};
const receiver = createServer(async (request, response) => {
  receiver.emit('webhook', await text(request));
  response.end();
});
beforeAll(async () => {
  folder = await temporaryFolder('edge');
  const receiverPort = await freePort();
  receiver.listen(receiverPort, '127.0.0.1');
  const environment = {
    EDGE_TTL_SECONDS: String(TTL_SECONDS),
    WEBHOOK_URLS: `http://127.0.0.1:${receiverPort}/`,
    WEBHOOK_SECRET: `whsec_${randomBytes(32).toString('base64')}`,
  };
  system = await startSystem({ demo: true, environment });
  for (const [name, commandOf] of Object.entries(CACHES)) {
    const port = await freePort();
    const [program, ...args] = await commandOf(folder.path, port, system.rests[0].port);
    const url = `http://127.0.0.1:${port}/rest`;
    const { kill } = await supervise(
      name,
      () => spawnTethered(program, args),
      () => fetch(url),
    );
    edges[name] = { url, kill };
  }
}, 180_000);
afterAll(async () => {
  await Promise.all([system.stop(), ...Object.values(edges).map(({ kill }) => kill())]);
  receiver.close();
  await folder.remove();
});

const newSlot = async () => (await system.api.post('/content-categories', { name: `Slot ${Math.random()}` })).data.id;

async function readsOfRest() {
  const headers = { authorization: `Bearer ${system.syncToken}` };
  const { reads } = (await (await fetch(`${system.rests[0].url}/rest/cache/stats`, { headers })).json()).data;
  return Object.values(reads).reduce((sum, count) => sum + count);
}

it.for(Object.keys(CACHES))('stock %s answers every kind of read by itself', async (name, { expect }) => {
  const get = async (path) => (await fetch(`${edges[name].url}${path}`)).text();
  const [{ id, cid }] = JSON.parse(await get('/item/list')).data.rows;
  const paths = `/content/89 /item/info/${id} /item/desc/${id} /item/param/${id} /item/batch?ids=${id},1 /area/list
    /item/list?cid=${cid}&sort=price /category/list /itemcat/all?callback=show /page?content=89&shelf=94&menu=1
    /shelf/94`.split(/\s+/);
  async function readsForAll() {
    const before = await readsOfRest();
    for (const path of paths) expect(await get(path)).toMatch(/^({"status":200|show\()/);
    return (await readsOfRest()) - before;
  }
  expect(await readsForAll()).toBeGreaterThanOrEqual(paths.length);
  await expect.poll(readsForAll).toBe(0);
});

it.concurrent('every outside reader agrees across a sale, and none learns its price early', async (context) => {
  const { expect, onTestFinished } = context;
  const { api } = system;
  const origin = `${system.rests[0].url}/rest`;
  const [LIST, OTHER, SALE] = [90_000_000, 80_000_000, 76_543_219];
  const cid = (await api.post('/item-categories', { name: 'Yachts' })).data.id;
  const { id } = (await api.post('/items', { title: 'Sloop', price: LIST, cid })).data;
  await api.post('/items', { title: 'Ketch', price: OTHER, cid });
  const slot = await newSlot();
  await api.post('/contents', { categoryId: slot, title: 'Sloop', itemId: id });
  const campaign = (await api.post('/campaigns', { name: 'Regatta' })).data.id;
  await api.post(`/campaigns/${campaign}/prices`, { prices: [{ itemId: id, price: SALE }] });

  /** All that has come from rest or admin, with the time by which it had. */
  const received = [];
  const note = (said) => received.push({ at: Date.now(), said });
  async function noting(url, init) {
    const response = await fetch(url, init);
    note(JSON.stringify([...response.headers]));
    const transform = (chunk, stream) => {
      note(Buffer.from(chunk).toString());
      stream.enqueue(chunk);
    };
    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  }
  const dataOf = async (url) => (await (await noting(url)).json()).data;
  const client = createClient({ url: origin, fetch: noting });
  const readers = {
    'client item': async () => (await client.item(id)).price,
    'client list': async () => (await client.itemList({ cid, sort: 'price' })).rows[0].price,
    'client shelf': async () => (await client.shelf(slot))[0].item.price,
  };
  for (const [name, { url }] of Object.entries(edges)) {
    readers[`${name} item`] = async () => (await dataOf(`${url}/item/info/${id}`)).price;
    readers[`${name} batch`] = async () => (await dataOf(`${url}/item/batch?ids=${id}`))[0].price;
    readers[`${name} list`] = async () => (await dataOf(`${url}/item/list?cid=${cid}&sort=price`)).rows[0].price;
    readers[`${name} page`] = async () => (await dataOf(`${url}/page?shelf=${slot}`)).shelf[slot][0].item.price;
  }

  // Each listener reads the price when it is told to, and keeps it if it differs from the last.
  const told = { stream: [], webhook: [] };
  const keep = (prices, { price }) => prices.at(-1) === price || prices.push(price);
  const stop = createClient({ url: edges.nginx.url, fetch: noting }).subscribe(async (change) => {
    if (change.concerns(`item:${id}`)) keep(told.stream, await change.reads.item(id));
  });
  receiver.on('webhook', async (body) => {
    note(body);
    if (body.includes(`"item:${id}"`)) keep(told.webhook, await dataOf(`${origin}/item/info/${id}`));
  });
  onTestFinished(stop);
  // The client's memory holds the list price, which arming must end.
  await Promise.all([readers['client item'](), expect.poll(() => told.stream).toEqual([LIST])]);

  const startAt = Date.now() + 4000;
  const endAt = startAt + 3000;
  await api.patch(`/campaigns/${campaign}`, { startAt, endAt });
  await api.post(`/campaigns/${campaign}/arm`, {});

  async function follow([name, read]) {
    const usual = name.endsWith('list') ? OTHER : LIST;
    const rightAt = (time) => (time >= startAt && time < endAt ? SALE : usual);
    const prices = [];
    for (let askedAt = 0; askedAt < endAt; await sleep(25)) {
      askedAt = Date.now();
      const price = await read();
      expect([askedAt, Date.now()].map(rightAt), `${name}, ${askedAt - startAt} ms from the start`).toContain(price);
      keep(prices, { price });
    }
    expect(prices, name).toEqual([usual, SALE, usual]);
  }
  await Promise.all(Object.entries(readers).map(follow));
  await expect.poll(() => told).toEqual({ stream: [LIST, SALE, LIST], webhook: [LIST, SALE, LIST] });

  const early = received.flatMap(({ at, said }) => (at < startAt ? said : [])).join();
  // The caches were allowed copies, and the stream and the webhook spoke of the arming.
  for (const part of ['s-maxage', 'data: {"prefixes"', 'shop.changed']) expect(early).toContain(part);
  for (const secret of [SALE, endAt]) expect(early.includes(String(secret)), `${secret} came early`).toBe(false);
});

describe.concurrent.each(Object.keys(CACHES))('behind stock %s', (name) => {
  const get = (path) => fetch(`${edges[name].url}${path}`);
  const titles = async (path) => (await (await get(path)).json()).data.map(({ title }) => title);

  it('a save shows within the time plus a second, even after a quiet spell, and a client has it at once', async ({
    expect,
  }) => {
    const categoryId = await newSlot();
    const path = `/content/list/${categoryId}`;
    const { data } = await system.api.post('/contents', { categoryId, title: 'Edition 0' });
    const client = createClient({ url: edges[name].url });
    let edition = 0;
    let liveAt;
    // Until the cache is seen to hold the older one.
    await expect
      .poll(async () => {
        await Promise.all([titles(path), client.contents(categoryId)]);
        await system.api.patch(`/contents/${data.id}`, { title: `Edition ${++edition}` });
        liveAt = performance.now();
        return (await titles(path))[0] !== `Edition ${edition}`;
      })
      .toBe(true);
    expect((await client.contents(categoryId))[0].title).toBe(`Edition ${edition}`);
    await sleep(liveAt + 1000 * (TTL_SECONDS + 1) - performance.now());
    expect(await titles(path)).toEqual([`Edition ${edition}`]);
  });

  it('a scheduled entry shows on time', async ({ expect }) => {
    const categoryId = await newSlot();
    const startAt = Date.now() + 4000;
    await system.api.post('/contents', { categoryId, title: 'Midnight', startAt });
    const shown = [];
    for (let askedAt = 0; askedAt < startAt; await sleep(20)) {
      askedAt = Date.now();
      const { length } = await titles(`/content/list/${categoryId}`);
      shown.push({ length, isDue: askedAt >= startAt, isEarly: Date.now() < startAt });
    }
    expect(shown.filter(({ length, isDue, isEarly }) => (length > 0 ? isEarly : isDue))).toEqual([]);
  });

  it('the change stream passes', async ({ expect }) => {
    const categoryId = await newSlot();
    const heard = [];
    const stop = createClient({ url: edges[name].url }).subscribe((change) => heard.push(...change.prefixes));
    try {
      await expect.poll(() => heard).toContain('');
      await system.api.post('/contents', { categoryId, title: 'News' });
      await expect.poll(() => heard).toContain(`content:${categoryId}`);
    } finally {
      stop();
    }
  });
});
