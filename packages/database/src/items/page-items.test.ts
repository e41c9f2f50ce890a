import { crc32 } from 'node:zlib';
import { isVisibleAt, priceAt } from '@taotao/common';
import { JAVA_ITEM_FIELDS } from '@taotao/model';
import { createTestDatabase } from '@taotao/servers/testing';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  connectDatabase,
  countItemsByCategory,
  countItemsIn,
  itemFilter,
  migrate,
  pageItems,
  readCategoryParents,
  readIdsOnSale,
  readItemsWithSales,
  readSaleWindows,
} from '../index.ts';
import { ITEMS_BY_CATEGORY, ITEMS_BY_STATUS, ITEMS_PER_SAMPLE } from '../migrations/first-schema.ts';
import { itemConditions } from './item-filter.ts';
import { readItemSample } from './item-sample.ts';
import { planItemScan } from './plan-item-scan.ts';

// 1 > 2 > 3 and 4; 5 stands alone; 6 and 7 are each other's parent; 99 does not exist.
const PARENTS = { 1: 0, 2: 1, 3: 2, 4: 2, 5: null, 6: 7, 7: 6 };
const SUBTREES = { 0: [1, 2, 3, 4], 1: [1, 2, 3, 4], 2: [2, 3, 4], 3: [3], 5: [5], 6: [6, 7], 99: [99], 404: [] };
const CIDS = [3, 3, 3, 3, 3, 3, 3, 4, 2, 5, 6, 7, 99];
const ODD_TITLES = ['100% 棉', '1000 棉', 'a_b', 'axb', 'c\\d', "it's ?", '苹果🍎', '香蕉🍌', 'iPhone', '型号 1007'];

/** Every second item is priced into the sample, so that these few are cut into ranges as a million would be. */
const items = Array.from({ length: 300 }, (_, n) => {
  const title = ODD_TITLES[n] ?? `${n % 3 ? '茶' : '杯'} no.${n}`;
  const cid = CIDS[n % CIDS.length];
  let price = 1;
  while (n % 2 && crc32(`${title}${price}${cid}`) % ITEMS_PER_SAMPLE) price++;
  return { id: n < 40 ? 1000 + n : 150402000000000 + n * n, title, price, num: 1, cid, status: [1, 1, 1, 2, 3][n % 5] };
});

let db;
beforeAll(async () => {
  db = connectDatabase({ url: await createTestDatabase() });
  await migrate(db);
  const categories = Object.entries(PARENTS).map(([id, parent_id]) => ({ id: Number(id), parent_id }));
  await db.insertInto('tb_item_cat').values(categories).execute();
  await db.insertInto('tb_item').values(items).execute();
});
afterAll(() => db.destroy());

function expectedIds({ cid, statuses, search = '' }) {
  const matches = (item) =>
    statuses.includes(item.status) &&
    (cid === undefined || SUBTREES[cid].includes(item.cid)) &&
    item.title.includes(search);
  return items
    .filter(matches)
    .map((item) => item.id)
    .reverse();
}

const filters = [undefined, ...Object.keys(SUBTREES).map(Number)].flatMap((cid) => [
  ...[[1], [1, 2], [3], []].map((statuses) => ({ cid, statuses })),
  { cid, statuses: [1, 2, 3], search: '杯' },
]);

test('every page of every filter, and the one past the end, has the right ids and total', async () => {
  for (const filter of filters) {
    const ids = expectedIds(filter);
    for (let page = 1; (page - 2) * 37 < ids.length; page++) {
      expect(await pageItems(db, { ...filter, page, rows: 37 }), JSON.stringify({ ...filter, page })).toEqual({
        total: ids.length,
        ids: ids.slice((page - 1) * 37, page * 37),
      });
    }
  }
});

test('the ids on sale are right wherever the sample cuts, and each category has its count', async () => {
  for (const cid of [undefined, ...Object.keys(SUBTREES).map(Number)]) {
    const ids = expectedIds({ cid, statuses: [1] });
    const priceOf = (id) => items.find((item) => item.id === id).price;
    const byPrice = ids.toSorted((a, b) => priceOf(a) - priceOf(b) || a - b);
    for (const offset of [0, 37, 140, 20_000]) {
      const read = (first) => readIdsOnSale(db, { cid, first, offset, limit: 40 });
      expect(await read('newest')).toEqual(ids.slice(offset, offset + 40));
      expect(await read('oldest')).toEqual(ids.toReversed().slice(offset, offset + 40));
      expect(await read('cheapest')).toEqual(byPrice.slice(offset, offset + 40));
      expect(await read('dearest')).toEqual(byPrice.toReversed().slice(offset, offset + 40));
    }
  }
  const parents = await readCategoryParents(db);
  expect(Object.fromEntries(parents)).toEqual({ ...PARENTS, 99: null });
  const cids = Array.from({ length: 250 }, (_, index) => 249 - index);
  const count = (cid, status) => items.filter((item) => item.cid === cid && item.status === status).length;
  expect(await countItemsIn(db, cids, [1, 2])).toEqual(cids.map((cid) => [count(cid, 1), count(cid, 2)]));
});

test('an order by price agrees with the price of each item, whichever sales run', async () => {
  const windows = [
    [10, 30],
    [20, null],
    [20, null],
    [null, 15],
  ];
  const prices = windows.flatMap(([start_at, end_at], campaign_id) =>
    items
      .filter((_, n) => crc32(`${campaign_id} ${n}`) % 3 === 0)
      .map(({ id }) => ({
        campaign_id,
        item_id: id,
        price: crc32(`${id} ${campaign_id}`) % 40 ** (id % 3),
        start_at,
        end_at,
      })),
  );
  await db.insertInto('tt_sale_price').values(prices).execute();
  await sql`update tt_sale_price set armed = campaign_id < 3`.execute(db);
  for (const [time, drafts] of [[5], [10], [25], [30], [12, 3], [12, 2], [5, true]]) {
    const running = (await readSaleWindows(db, { drafts, endedBy: time })).filter((one) => isVisibleAt(one, time));
    for (const cid of [undefined, 1, 3]) {
      const found = await readItemsWithSales(db, JAVA_ITEM_FIELDS, expectedIds({ cid, statuses: [1] }), { drafts });
      const priced = found.map(({ item, sales }) => [priceAt(item.price, sales, time).price, item.id]);
      const ids = priced.sort(([a, idOfA], [b, idOfB]) => a - b || idOfA - idOfB).map(([, id]) => id);
      for (const offset of [0, 100]) {
        const read = (first) => readIdsOnSale(db, { cid, first, offset, limit: 90, running, drafts });
        expect(await read('cheapest')).toEqual(ids.slice(offset, offset + 90));
        expect(await read('dearest')).toEqual(ids.toReversed().slice(offset, offset + 90));
      }
    }
  }
});

test('a deep run of ids is right where the sample is true, and where it misses most items', async () => {
  const large = connectDatabase({ url: await createTestDatabase(), timeoutMs: 60_000 });
  onTestFinished(() => large.destroy());
  await migrate(large);
  await sql`insert into tb_item_cat (id, parent_id) values (1, 0), (2, 1), (3, 1)`.execute(large);
  // The highest 20,000 are alike, and not sampled.
  await sql`insert into tb_item (id, title, price, num, cid)
    with recursive d (n) as (select 0 union all select n + 1 from d where n < 249)
    select 1 + a.n * 250 + b.n, 'x', if(a.n < 160, a.n * 250 + b.n, 0), 1, 2 + b.n % 2 from d a, d b where a.n < 240`.execute(
    large,
  );
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const byPrice = [1, ...range(40_001, 60_000), ...range(2, 40_000)];
  for (const offset of [0, 17_000, 30_000, 59_990, 70_000]) {
    const expected = Array.from({ length: 40 }, (_, index) => 60_000 - offset - index).filter((id) => id > 0);
    const read = (first) => readIdsOnSale(large, { cid: 1, first, offset, limit: 40 });
    expect(await read('newest')).toEqual(expected);
    expect(await read('oldest')).toEqual(expected.map((id) => 60_001 - id));
    expect(await read('cheapest')).toEqual(byPrice.slice(offset, offset + 40));
    expect(await read('dearest')).toEqual(byPrice.toReversed().slice(offset, offset + 40));
  }
  await sql`delete from tb_item where id > 40000`.execute(large);
  await sql`insert into tt_sale_price (campaign_id, item_id, price, armed)
    select 1, id, price div 2, 1 from tb_item where id % 10 = 0`.execute(large);
  const priceOf = (id) => (id % 10 ? id - 1 : (id - 1) >> 1);
  const inSale = range(1, 40_000).sort((a, b) => priceOf(a) - priceOf(b) || a - b);
  const running = [{ startAt: null, endAt: null }];
  const read = (first) => readIdsOnSale(large, { cid: 1, first, offset: 30_000, limit: 40, running });
  expect(await read('cheapest')).toEqual(inSale.slice(30_000, 30_040));
  expect(await read('dearest')).toEqual(inSale.toReversed().slice(30_000, 30_040));
  expect(await readIdsOnSale(large, { cid: 1, first: 'newest', offset: 39_000, limit: 2 })).toEqual([1000, 999]);
});

test('itemFilter selects the same items', async () => {
  for (const filter of filters) {
    const rows = await db
      .selectFrom('tb_item')
      .select('id')
      .where(await itemFilter(db, filter))
      .orderBy('id', 'desc')
      .execute();
    expect(rows.map((row) => row.id)).toEqual(expectedIds(filter));
  }
});

test.each([
  ['%', [1000]],
  ['a_b', [1002]],
  ['\\', [1004]],
  ["'s ?", [1005]],
  ['🍎', [1006]],
  [' IPHONE ', [1008]],
  ['1007', [1009, 1007]],
  ['150402000001600', [150402000001600]],
  ['15040200000160', []],
  ['99999999999999999999', []],
])('a search for %j finds %j', async (search, ids) => {
  expect(await pageItems(db, { statuses: [1, 2, 3], search, page: 1, rows: 30 })).toEqual({ total: ids.length, ids });
});

test.each([
  [{}, ITEMS_BY_STATUS, true],
  [{ cid: 1 }, ITEMS_BY_CATEGORY, true],
  [{ cid: 5 }, ITEMS_BY_CATEGORY, false],
  [{ search: '茶' }, 'PRIMARY', true],
  [{ cid: 5, search: '茶' }, ITEMS_BY_CATEGORY, false],
])('%j is read through %s, in several ranges: %s', async (filter, index, isCut) => {
  const conditions = await itemConditions(db, { statuses: [1, 2], ...filter });
  const scan = planItemScan(await readItemSample(db, conditions.indexed), conditions);
  expect([scan.index, scan.cuts.length > 0]).toEqual([index, isCut]);
});

test.each([[[1]], [[1, 2, 3]], [[]]])('each category counts its own items with status %j', async (statuses) => {
  const counts = new Map();
  for (const { cid, status } of items) if (statuses.includes(status)) counts.set(cid, (counts.get(cid) ?? 0) + 1);
  expect(await countItemsByCategory(db, statuses)).toEqual(counts);
});

test('rows written in plain SQL count at once, and the sample stays out of sight', async () => {
  const query = { cid: 3, statuses: [1], page: 1, rows: 1 };
  const { total } = await pageItems(db, query);
  await sql`insert into tb_item (id, title, price, num, cid) values (160000000000000, '新', 1, 1, 3)`.execute(db);
  expect(await pageItems(db, query)).toEqual({ total: total + 1, ids: [160000000000000] });
  await sql`delete from tb_item where id = 160000000000000`.execute(db);
  expect((await pageItems(db, query)).total).toBe(total);
  expect(await db.selectFrom('tb_item').selectAll().limit(1).executeTakeFirst()).not.toHaveProperty('tt_sampled');
});
