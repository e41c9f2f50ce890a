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

test('keeps the entries of its unarmed campaign as drafts in the window of the campaign', async () => {
  const [{ id, armed, start_at, end_at }] = await rowsOf('tt_campaign');
  const entries = (await rowsOf('tb_content')).filter((entry) => entry.campaign_id === id);
  expect(armed).toBe(0);
  expect(entries).toMatchObject(Array(3).fill({ status: 'draft', start_at, end_at }));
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
