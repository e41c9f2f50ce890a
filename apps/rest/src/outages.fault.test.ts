import { startMysql, startRedis } from '@taotao/servers';
import { createTestDatabase } from '@taotao/servers/testing';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { AUTHORISED, itemRow, openRest } from '../test/open-rest.ts';

async function open(environment) {
  const rest = await openRest(environment);
  onTestFinished(rest.close);
  return { ...rest, titles: async (cid) => (await rest.data(`/content/${cid}`)).map(({ title }) => title) };
}

it.each([
  ['killed', 'kill', 'restart'],
  ['frozen', 'freeze', 'thaw'],
])('answers correctly while Redis is %s, and warms up again', async (_, fault, recover) => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const environment = { DATABASE_URL: await createTestDatabase(), REDIS_URL: redis.url, REDIS_TIMEOUT_MS: '100' };
  const [first, second] = [await open(environment), await open(environment)];
  await first.db.insertInto('tb_content').values({ category_id: 1, title: 'old' }).execute();
  expect(await second.titles(1)).toEqual(['old']);

  await redis[fault]();
  await first.db.updateTable('tb_content').set({ title: 'new' }).execute();
  expect(await first.sync('content:1')).toMatchObject({ statusCode: 503, headers: { 'retry-after': '1' } });
  await expect.poll(() => second.titles(1)).toEqual(['new']);
  expect((await first.app.inject('/ready')).statusCode).toBe(200);
  expect((await first.get('/cache/stats', AUTHORISED)).json().data.redis.trusted).toBe(false);

  await redis[recover]();
  await expect.poll(async () => (await first.sync('area')).statusCode).toBe(200);
  await second.cache.ready();
  expect([await second.titles(1), await second.sourceOf('/content/1')]).toEqual([['new'], 'memory']);
});

it('keeps a schedule and expired entries, but no invalidated one, while MySQL is down', async () => {
  const mysql = await startMysql();
  onTestFinished(mysql.stop);
  const { app, db, get, sync, titles, sourceOf } = await open({ DATABASE_URL: mysql.url, CACHE_TTL_SECONDS: '1' });
  const switchAt = Date.now() + 1500;
  await db
    .insertInto('tb_content')
    .values([
      { category_id: 1, title: 'before', end_at: switchAt },
      { category_id: 1, title: 'after', start_at: switchAt },
    ])
    .execute();
  expect(await titles(1)).toEqual(['before']);
  await mysql.kill();

  async function readInTime() {
    const askedAt = Date.now();
    const shown = await titles(1);
    if (askedAt >= switchAt) expect(shown).toEqual(['after']);
    if (Date.now() < switchAt) expect(shown).toEqual(['before']);
    return shown[0];
  }
  while ((await readInTime()) === 'before') await new Promise(setImmediate);
  expect(await sourceOf('/content/1')).toBe('stale');
  expect((await app.inject('/ready')).statusCode).toBe(503);

  await sync('content:1');
  expect((await get('/content/1')).json()).toMatchObject({ status: 503, code: 'database-unavailable' });
  await mysql.restart();
  await expect.poll(() => sourceOf('/content/1')).toBe('memory');
  expect(await titles(1)).toEqual(['after']);
});

it('changes a banner and a price at the same millisecond, and back, while MySQL is stopped', async () => {
  const mysql = await startMysql();
  onTestFinished(mysql.stop);
  const { db, data } = await open({ DATABASE_URL: mysql.url });
  const window = { start_at: Date.now() + 60_000, end_at: Date.now() + 120_000 };
  await db.insertInto('tb_item').values(itemRow(1)).execute();
  await db
    .insertInto('tt_sale_price')
    .values({ campaign_id: 1, item_id: 1, price: 990, armed: 1, ...window })
    .execute();
  await db
    .insertInto('tb_content')
    .values({ category_id: 1, title: 'sale', ...window })
    .execute();
  const shown = async () => [(await data('/content/1')).length, (await data('/item/info/1')).price];
  await shown();
  await mysql.kill();
  onTestFinished(() => vi.useRealTimers());
  for (const [time, expected] of [
    [window.start_at - 1, [0, 1990]],
    [window.start_at, [1, 990]],
    [window.end_at - 1, [1, 990]],
    [window.end_at, [0, 1990]],
  ]) {
    vi.useFakeTimers({ toFake: ['Date'], now: time });
    expect(await shown()).toEqual(expected);
  }
});

it('never serves the rows of a copy of its database on another server', async () => {
  const servers = await Promise.all([startMysql(), startMysql()]);
  for (const server of servers) onTestFinished(server.stop);
  const production = await open({ DATABASE_URL: servers[0].url });
  const { db } = await open({ DATABASE_URL: servers[1].url });
  const shop = await production.db.selectFrom('tt_shop').select('cache_id').executeTakeFirstOrThrow();
  await db.updateTable('tt_shop').set(shop).execute();
  const copy = await open({ DATABASE_URL: servers[1].url });
  await copy.db.insertInto('tb_content').values({ category_id: 1, title: 'staging' }).execute();
  await production.db.insertInto('tb_content').values({ category_id: 1, title: 'real' }).execute();

  expect([await copy.titles(1), await production.titles(1)]).toEqual([['staging'], ['real']]);
  expect(await (await open({ DATABASE_URL: servers[0].url })).sourceOf('/content/1')).toBe('redis');
  await copy.sync('content:1');
  expect(await production.sourceOf('/content/1')).toBe('miss');
});

it('refuses load past the cap with 503 and Retry-After', async () => {
  const { db, get } = await open({ DATABASE_POOL_SIZE: '2', CACHE_LOAD_QUEUE: '3' });
  await db.connection().execute(async (connection) => {
    await sql`LOCK TABLES tb_item WRITE`.execute(connection);
    const reads = Array.from({ length: 6 }, (_, id) => get(`/item/desc/${id}`));
    expect(await Promise.race(reads)).toMatchObject({ statusCode: 503, headers: { 'retry-after': '1' } });
    await sql`UNLOCK TABLES`.execute(connection);
    expect((await Promise.all(reads)).filter(({ statusCode }) => statusCode === 200)).toHaveLength(1 + 3);
  });
});

it('corrects a row that was changed by hand, on every process', async () => {
  const environment = { DATABASE_URL: await createTestDatabase() };
  const [auditing, other] = [await open({ ...environment, CACHE_AUDIT_SECONDS: '1' }), await open(environment)];
  await other.db.insertInto('tb_content').values({ category_id: 1, title: 'old' }).execute();
  expect([await other.titles(1), await auditing.titles(1)]).toEqual([['old'], ['old']]);
  await other.db.updateTable('tb_content').set({ title: 'by hand' }).execute();
  await expect.poll(() => auditing.titles(1), { timeout: 30_000 }).toEqual(['by hand']);
  await expect.poll(() => other.titles(1)).toEqual(['by hand']);
  expect((await auditing.get('/cache/stats', AUTHORISED)).json().data.audit).toEqual({
    checked: 1,
    differed: 1,
    consistency: 0,
  });
});
