import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { itemRow, openRest } from '../test/open-rest.ts';

const { db, get, data, sync, sourceOf, settings, close } = await openRest();
afterAll(close);

const category = (id, parent_id, name, is_parent, more) => ({
  id,
  parent_id,
  name,
  is_parent,
  status: 1,
  sort_order: 1,
  ...more,
});
await db
  .insertInto('tb_item_cat')
  .values([
    category(1, 0, '图书', 1),
    category(2, 1, 'A&B <i>', 1),
    category(3, 2, `x|y"'`, 0, { sort_order: 2 }),
    category(4, 2, 'first', 0),
    category(5, 2, 'deleted', 0, { status: 2 }),
    category(6, 1, 'childless', 1, { status: null }),
    ...Array.from({ length: 15 }, (_, index) => category(100 + index, null, 'root', 0)),
  ])
  .execute();
await db
  .insertInto('tb_item')
  .values([
    itemRow(10),
    itemRow(11, { status: 2 }),
    itemRow(12, { status: 3 }),
    itemRow(13, { cid: 4 }),
    itemRow(143771131488369, { cid: 100 }),
  ])
  .execute();
await db
  .insertInto('tb_item_desc')
  .values([10, 12, 99].map((item_id) => ({ item_id, item_desc: '<p>desc</p>' })))
  .execute();
await db
  .insertInto('tb_item_param_item')
  .values([10, 10, 12, 99].map((item_id, index) => ({ item_id, param_data: `[${index}]` })))
  .execute();
await db
  .insertInto('tb_area')
  .values([
    { area_name: '东', priority: 1 },
    { area_name: '西', priority: 9 },
  ])
  .execute();
await db
  .insertInto('tb_content')
  .values([89, 90].map((category_id) => ({ category_id, title: 'old' })))
  .execute();

describe('the menu', () => {
  it('has the portal’s shape, with 14 roots and escaped names', async () => {
    const menu = await data('/itemcat/all');
    expect(menu).toHaveLength(14);
    expect(menu.slice(0, 2)).toEqual([
      {
        u: '/products/1.html',
        n: "<a href='/products/1.html'>图书</a>",
        i: [
          {
            u: '/products/2.html',
            n: 'A&amp;B &lt;i&gt;',
            i: ['/products/4.html|first', '/products/3.html|x&#124;y&quot;&#39;'],
          },
          { u: '/products/6.html', n: 'childless', i: [] },
        ],
      },
      '/products/100.html|root',
    ]);
    for (const path of ['/itemcat/list', '/item/cat/list']) expect((await get(path)).json()).toEqual({ data: menu });
  });

  it('has the roots that its own process is set to, whatever another has cached', async () => {
    await data('/itemcat/all');
    for (const [MENU_ROOTS, length] of [
      ['all', 16],
      ['3', 3],
    ]) {
      const other = await openRest({ DATABASE_URL: settings.DATABASE_URL, MENU_ROOTS });
      onTestFinished(other.close);
      expect(await other.data('/itemcat/all')).toHaveLength(length);
      expect((await other.data('/page?menu=1')).menu).toHaveLength(length);
    }
  });

  it('is served as JSONP', async () => {
    const response = await get('/itemcat/all?callback=category.getDataService');
    expect(response.body).toBe(`category.getDataService(${(await get('/itemcat/all')).body});`);
    expect(response.headers['content-type']).toBe('application/javascript; charset=utf-8');
  });

  it.each(['alert(1)', 'a..b', '1a', '', 'a%0A', 'a&callback=b'])('refuses the callback %j', async (callback) => {
    expect((await get(`/itemcat/all?callback=${callback}`)).json()).toMatchObject({
      status: 400,
      msg: expect.stringMatching(/^callback/),
    });
  });
});

describe('items', () => {
  it('writes the portal’s fields in order, with no null image', async () => {
    const json = async (path) => JSON.stringify(await data(path));
    expect(await json('/item/info/10')).toBe(
      '{"id":10,"title":"item 10","sellPoint":null,"price":1990,"num":5,"barcode":null,"image":"","cid":3,"status":1,' +
        '"created":1500000000000,"updated":1500000000000}',
    );
    expect(await json('/item/desc/10')).toBe('{"itemId":10,"created":null,"updated":null,"itemDesc":"<p>desc</p>"}');
    expect(await json('/item/param/10')).toBe('{"id":1,"itemId":10,"created":null,"updated":null,"paramData":"[0]"}');
    expect(await data('/item/base/11')).toMatchObject({ status: 2 });
  });

  it.each([12, 99])('gives null for every part of the deleted or unknown item %i', async (id) => {
    for (const part of ['info', 'desc', 'param']) {
      expect((await get(`/item/${part}/${id}`)).json()).toEqual({ status: 200, msg: 'OK', data: null });
    }
  });

  it.each([
    ['?cid=&page=&rows=', 3, [143771131488369, 13, 10]],
    ['?cid=1', 2, [13, 10]],
    ['?cid=3', 1, [10]],
    ['?cid=1&rows=1&page=2', 2, [10]],
    ['?cid=1&page=7', 2, []],
    ['?cid=777', 0, []],
  ])('lists what is on sale for %s', async (query, total, ids) => {
    expect(await data(`/item/list${query}`)).toMatchObject({ total, rows: ids.map((id) => ({ id })) });
  });

  it('keys a list by what its query means', async () => {
    await get('/item/list?cid=2');
    expect(await sourceOf('/item/list?rows=30&page=1&cid=2&_=123')).toBe('memory');
  });

  it.each(['rows=101', 'rows=0', 'page=0', 'cid=x'])('refuses %s', async (query) => {
    expect((await get(`/item/list?${query}`)).json()).toMatchObject({
      status: 400,
      msg: expect.stringContaining(query.split('=')[0]),
    });
  });
});

it('lists every category that is not deleted, in order and as plain text', async () => {
  const categories = await data('/category/list');
  expect(categories.map(({ id }) => id)).toEqual([1, 2, 4, 6, ...Array.from({ length: 15 }, (_, n) => 100 + n), 3]);
  expect([categories[1], categories[4], categories.at(-1)]).toEqual([
    { id: 2, parentId: 1, name: 'A&B <i>' },
    { id: 100, parentId: 0, name: 'root' },
    { id: 3, parentId: 2, name: `x|y"'` },
  ]);
});

it('lists areas by priority', async () => {
  expect(JSON.stringify((await data('/area/list'))[0])).toBe(
    '{"areaId":2,"areaName":"西","priority":9,"createTime":null,"lastEditTime":null}',
  );
});

describe('a page', () => {
  it('holds the same parts as their own URLs', async () => {
    expect(await data('/page?content=89,90,89,7&menu=1&areas=1')).toEqual({
      content: { 89: await data('/content/89'), 90: await data('/content/90'), 7: [] },
      shelf: null,
      menu: await data('/itemcat/all'),
      areas: await data('/area/list'),
    });
    expect(await data('/page?menu=0')).toEqual({ content: null, shelf: null, menu: null, areas: null });
  });

  it('changes when one of its parts does', async () => {
    const path = '/page?content=89,90';
    const { etag } = (await get(path)).headers;
    await db.updateTable('tb_content').set({ title: 'new' }).execute();
    expect((await get(path, { 'if-none-match': etag })).statusCode).toBe(304);
    await sync('content:90');
    const response = await get(path, { 'if-none-match': etag });
    expect(response.json().data.content).toMatchObject({ 89: [{ title: 'old' }], 90: [{ title: 'new' }] });
    expect([response.headers['cache-status'], await sourceOf(path)]).toEqual(['taotao; fwd=miss', 'memory']);
  });

  it('takes 50 slots, and refuses more or malformed ones', async () => {
    const slots = (length) => Array.from({ length }, (_, index) => index + 1).join(',');
    expect(Object.keys((await data(`/page?content=${slots(50)}`)).content)).toHaveLength(50);
    for (const content of [slots(51), '89,,90', '0x59', '9007199254740993']) {
      expect((await get(`/page?content=${content}`)).json()).toMatchObject({
        status: 400,
        msg: expect.stringMatching(/^content/),
      });
    }
  });
});

it('serves the menu to its greatest depth when another program has made a chain of 3,000 categories', async () => {
  const chain = Array.from({ length: 3000 }, (_, level) =>
    category(5000 + level, level && 4999 + level, 'deep', 1, { sort_order: 0 }),
  );
  await db.insertInto('tb_item_cat').values(chain).execute();
  await sync('menu');
  const depthOf = (node) => (node ? 1 + depthOf(node.i[0]) : 0);
  expect(depthOf((await data('/itemcat/all'))[0])).toBe(20);
});
