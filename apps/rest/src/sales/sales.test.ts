import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { itemRow, openRest } from '../../test/open-rest.ts';
import { AS_ITEM } from './priced-item.ts';

const { db, get, data, sync, cache, close } = await openRest({ EDGE_TTL_SECONDS: '300' });
afterAll(close);
afterEach(() => vi.useRealTimers());

const START = Date.now() + 60_000;
const [MIDDLE, END] = [START + 1000, START + 2000];
const sale = (campaign_id, item_id, price, fields = {}) => {
  return { campaign_id, item_id, price, armed: 1, start_at: START, end_at: END, ...fields };
};
const setTime = (time) => vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(time);
const warm = (path, headers?) => get(path).then(() => get(path, headers));

await db.insertInto('tb_item_cat').values({ id: 3, parent_id: 0 }).execute();
await db
  .insertInto('tb_item')
  .values([1, 2, 3, 4, 5].map((id) => itemRow(id, { title: `茶 ${id}`, price: id * 1000, status: id === 5 ? 2 : 1 })))
  .execute();
await db
  .insertInto('tt_sale_price')
  .values([
    sale(1, 3, 777),
    sale(1, 2, 2500),
    sale(1, 5, 555),
    sale(2, 3, 666, { start_at: MIDDLE }),
    sale(2, 4, 888, { start_at: MIDDLE }),
    sale(3, 1, 111, { armed: 0 }),
  ])
  .execute();
await db
  .insertInto('tb_content')
  .values([
    { category_id: 1, title: '招牌', item_id: 3 },
    { category_id: 1, title: 'no item' },
    { category_id: 1, title: 'off sale', item_id: 5 },
    { category_id: 1, title: 'unknown', item_id: 99 },
    { category_id: 1, title: 'banner', item_id: 4, start_at: START, end_at: END },
  ])
  .execute();

const PATHS = ['/item/info/3', '/item/batch?ids=3,2,1,5', '/item/list', '/item/list?sort=price', '/shelf/1'];

it('changes every read at the millisecond, and back, without a query', async () => {
  for (const path of [...PATHS, '/item/list?sort=-price&cid=3']) await get(path);
  // The tree, the counts, the sales, the slot, the item, the newest ids; two orders by price in three states; six rows.
  await expect.poll(() => cache.stats().memory.entries).toBe(6 + 2 * 3 + 6);
  const { loads } = cache.stats();
  for (const [time, price, saleEndsAt, order, shelved] of [
    [START - 1, 3000, null, [1, 2, 3, 4], [3, null]],
    [START, 777, END, [3, 1, 2, 4], [3, null, 4]],
    [MIDDLE, 666, END, [3, 4, 1, 2], [3, null, 4]],
    [END - 1, 666, END, [3, 4, 1, 2], [3, null, 4]],
    [END, 3000, null, [1, 2, 3, 4], [3, null]],
    [START, 777, END, [3, 1, 2, 4], [3, null, 4]],
  ]) {
    setTime(time);
    const [info, batch, newest, byPrice, shelf] = await Promise.all(PATHS.map(data));
    const shown = { ...info, image: null, listPrice: 3000, saleEndsAt };
    expect(info).toMatchObject({ title: '茶 3', price });
    expect(Object.keys(info)).toEqual(Object.keys(batch[2]).slice(0, -2));
    expect([batch[0], newest.rows[1], byPrice.rows[order.indexOf(3)], shelf[0].item]).toEqual(Array(4).fill(shown));
    // One's price is above its list price, and the other's is not armed.
    expect(batch.slice(1, 3)).toMatchObject([2000, 1000].map((price) => ({ price, saleEndsAt: null })));
    expect(byPrice.rows.map(({ id }) => id)).toEqual(order);
    expect((await data('/item/list?sort=-price&cid=3')).rows.map(({ id }) => id)).toEqual(order.toReversed());
    expect(shelf.map(({ item }) => item?.id ?? null)).toEqual(shelved);
    expect(await data('/page?shelf=1,2')).toMatchObject({ content: null, shelf: { 1: shelf } });
  }
  // Slot 2.
  expect(cache.stats().loads.done).toBe(loads.done + 1);
});

it('gives a shelf’s entries as the slot does, with their item’s id', async () => {
  const [first, second] = await data('/content/1');
  expect(await data('/shelf/1')).toMatchObject([
    { content: { ...first, itemId: 3 } },
    { content: { ...second, itemId: null }, item: null },
  ]);
  expect(first).not.toHaveProperty('itemId');
  expect(await data('/shelf/404')).toEqual([]);
});

it('shows nothing of a sale before its time, and lets nobody keep an answer into it', async () => {
  setTime(START - 10_500);
  for (const path of [...PATHS, '/page?shelf=1']) {
    const { body, headers } = await warm(path);
    expect(body).not.toMatch(new RegExp(`:(777|666|888|555|${END})\\b`));
    expect(headers['cache-control'], path).toContain('s-maxage=9,');
    const terms = (await get(`${path}${path.includes('?') ? '&' : '?'}follower=1`)).headers['taotao-terms'];
    expect(terms.split(' ')[1]).toBe('10499');
  }
  expect((await warm('/shelf/1')).headers['surrogate-key'].split(' ')).not.toContain('item:4');
  expect((await warm('/item/info/1')).headers['cache-control']).toContain('s-maxage=300,');
});

it('follows a sale that is armed, changed and withdrawn while it runs, and leaves other lists warm', async () => {
  const expectCheapest = async (id, price) => {
    await sync('item:4', 'item-list:sales');
    expect((await data('/item/list?sort=price')).rows[0]).toMatchObject({ id, price, saleEndsAt: null });
  };
  const update = (fields) => db.updateTable('tt_sale_price').set(fields).where('campaign_id', '=', 4).execute();
  await db
    .insertInto('tt_sale_price')
    .values(sale(4, 4, 0, { start_at: null, end_at: null }))
    .execute();
  await expectCheapest(4, 0);
  await update({ price: 1500 });
  await expectCheapest(1, 1000);
  await update({ price: 999 });
  await expectCheapest(4, 999);
  await update({ armed: 0 });
  await expectCheapest(1, 1000);
  expect((await get('/item/list')).headers['cache-status']).toContain('memory');
});

it('names the items that a shelf hides, in a page too, and keeps its headers small', async () => {
  const keysOf = async (path) => (await warm(path)).headers['surrogate-key'].split(' ');
  await db.insertInto('tb_content').values({ category_id: 7, item_id: 98 }).execute();
  expect(await keysOf('/page?shelf=7')).toContain('item:98');
  await db.updateTable('tb_content').set({ item_id: 97 }).where('category_id', '=', 7).execute();
  await sync('content:7');
  expect(await keysOf('/page?shelf=7')).toContain('item:97');

  const many = Array.from({ length: 200 }, (_, n) => ({ category_id: 8, item_id: 150_000_000_000_000 + n }));
  await db.insertInto('tb_content').values(many).execute();
  expect(await keysOf('/shelf/8')).toEqual(['content', 'item-list', 'item']);
  expect((await get('/shelf/8?follower=1')).headers).not.toHaveProperty('taotao-terms');
});

it('tells the auditor of a changed sale, but not of one that has ended since it was loaded', () => {
  const item = { id: 1, price: 1000 };
  const decode = (value) => AS_ITEM.decode(Buffer.from(JSON.stringify(value)), 'item:1:base');
  const ended = { price: 1, startAt: null, endAt: Date.now() - 1 };
  const coming = { price: 2, startAt: START, endAt: END };
  expect(AS_ITEM.equals(decode([item, [ended]]), decode(item))).toBe(true);
  expect(AS_ITEM.equals(decode([item, [ended, coming]]), decode([item, [coming]]))).toBe(true);
  expect(AS_ITEM.equals(decode([item, [coming]]), decode([item, [{ ...coming, price: 3 }]]))).toBe(false);
  expect(AS_ITEM.equals(decode(item), decode([item, [coming]]))).toBe(false);
});
