import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isVisibleAt } from '@taotao/common';
import { connectDatabase, migrate, readSlot } from '@taotao/database';
import { createTestDatabase } from '@taotao/servers/testing';
import { afterAll, expect, test } from 'vitest';
import { loadDemoShop } from './load-demo-shop.ts';

const db = connectDatabase({ url: await createTestDatabase() });
const options = { mediaDir: await mkdtemp(join(tmpdir(), 'taotao-demo-')), mediaBaseUrl: 'http://127.0.0.1/media/' };
await migrate(db);
const loaded = await loadDemoShop(db, options);
const rowsOf = (table) => db.selectFrom(table).selectAll().execute();

afterAll(async () => {
  await db.destroy();
  await rm(options.mediaDir, { recursive: true });
});

test('shows six banners, with one to come, one that has ended and two drafts behind them', async () => {
  const now = Date.now();
  const published = await readSlot(db, 89);
  expect(published.filter((entry) => isVisibleAt(entry, now))).toHaveLength(6);
  expect(published.filter(({ startAt }) => startAt > now)).toHaveLength(1);
  expect(published.filter(({ endAt }) => endAt !== null && endAt < now)).toHaveLength(1);
  expect(await readSlot(db, 89, { drafts: true })).toHaveLength(10);
});

test("gives each campaign's entries and prices its window, and arms them with it", async () => {
  const [campaigns, contents, prices] = await Promise.all(['tt_campaign', 'tb_content', 'tt_sale_price'].map(rowsOf));
  expect(campaigns.map(({ armed }) => armed)).toEqual([0, 1, 1]);
  for (const [index, { id, armed, start_at, end_at }] of campaigns.entries()) {
    const own = (rows) => rows.filter((row) => row.campaign_id === id);
    const status = armed ? 'published' : 'draft';
    expect(own(contents)).toMatchObject(Array([3, 5, 1][index]).fill({ status, start_at, end_at }));
    expect(own(prices)).toMatchObject(Array([6, 14, 4][index]).fill({ armed, start_at, end_at }));
  }
});

test('has a shelf whose items are all in a sale, now and in eight weeks, and one of them sold out', async () => {
  const shelf = await db
    .selectFrom('tb_content')
    .innerJoin('tb_item as item', 'item.id', 'tb_content.item_id')
    .innerJoin('tt_sale_price as sale', 'sale.item_id', 'item.id')
    .select('item.num')
    .where('category_id', '=', 94)
    .where('sale.armed', '=', 1)
    .where('sale.start_at', '<', Date.now())
    .where('sale.end_at', '>', Date.now() + 56 * 86_400_000)
    .whereRef('sale.price', '<', 'item.price')
    .execute();
  expect([shelf.length, shelf.filter(({ num }) => num === 0).length]).toEqual([5, 1]);
});

test('names only pictures that it saved and categories that it made', async () => {
  const text = JSON.stringify(await Promise.all(['tb_content', 'tb_item', 'tb_item_desc'].map(rowsOf)));
  const captures = (pattern) => new Set([...text.matchAll(pattern)].map((match) => match[1]));
  const files = await readdir(options.mediaDir);
  expect(captures(/127\.0\.0\.1\/media\/([^",\\]+)/g)).toEqual(new Set(files));
  for (const file of files) expect(await readFile(join(options.mediaDir, file), 'utf8')).not.toMatch(/undefined|NaN/);
  const categoryIds = (await rowsOf('tb_item_cat')).map(({ id }) => String(id));
  expect(categoryIds).toEqual(expect.arrayContaining([...captures(/\/products\/(\d+)/g)]));
});

test("fills in the template of each item's category", async () => {
  const items = await db
    .selectFrom('tb_item')
    .innerJoin('tb_item_param as template', 'template.item_cat_id', 'tb_item.cid')
    .innerJoin('tb_item_param_item as own', 'own.item_id', 'tb_item.id')
    .select(['template.param_data as template', 'own.param_data as own'])
    .execute();
  expect(items).toHaveLength(62);
  for (const { template, own } of items) {
    const filled = JSON.parse(own).map(({ group, params }) => ({ group, params: params.map(({ k, v }) => v && k) }));
    expect(filled).toEqual(JSON.parse(template));
  }
});

test('leaves a shop that holds something as it is', async () => {
  const before = await rowsOf('tb_content');
  expect([loaded, await loadDemoShop(db, options)]).toEqual([true, false]);
  expect(await rowsOf('tb_content')).toEqual(before);
});
