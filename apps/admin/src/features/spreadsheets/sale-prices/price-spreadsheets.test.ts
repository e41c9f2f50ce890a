import { MAX_SALE_PRICES } from '@taotao/model';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { testUpload } from '../../media/testing/test-upload.ts';
import { LONG_ID, placesOf, useTestShop } from '../testing/test-shop.ts';
import { row, testWorkbook } from '../testing/test-workbook.ts';

const { admin, adopt, download, stored } = useTestShop();
let id;

const upload = (content, query = '') =>
  testUpload(admin, `/api/campaigns/${id}/prices/import?${query}`, content, '双11.csv');
const prices = async () => {
  const rows = await admin.db.selectFrom('tt_sale_price').selectAll().where('campaign_id', '=', id).execute();
  return Object.fromEntries(rows.map(({ item_id, price }) => [item_id, price]));
};

beforeEach(async () => {
  await admin.db.deleteFrom('tt_sale_price').execute();
  ({ id } = (await admin.post('/campaigns', { name: '双11' })).data);
});

test('sets prices, discounts and amounts off as one change, which a dry run foretells and an undo takes back', async () => {
  await adopt({}, { price: 1999 }, {}, {}, {}, {});
  await upload('id,salePrice\n1,5\n4,7\n5,6');
  const file =
    '活动报名表\n商品ID;名称;价格;活动价（元）;折扣;立减(元)\n1;;99;¥9.9\n2;;99;;8.75折\n3;;;;;9\n4;;;7\n5;茶;99\n;合计';
  const before = await prices();
  const checked = await upload(file, 'dryRun=1');
  expect(checked.data).toMatchObject({
    ...{ created: 2, updated: 1, unchanged: 1, skipped: 2, ignoredColumns: ['名称', '价格'] },
    warnings: [{ code: 'deep-discount', count: 1, examples: [{ itemId: 3 }] }],
  });
  expect(checked.data.changes[0]).toMatchObject({
    row: 3,
    id: 1,
    listPrice: 1000,
    fields: [{ before: 500, after: 990 }],
  });
  expect(await prices()).toEqual(before);

  const { data } = await upload(file);
  expect(data).toEqual({ ...checked.data, changeId: expect.any(Number) });
  expect(await prices()).toEqual({ 1: 990, 2: 1749, 3: 100, 4: 700, 5: 600 });
  expect((await stored('price')).map(({ price }) => price)).toEqual([1000, 1999, 1000, 1000, 1000, 1000]);
  expect((await admin.get('/changes')).data.rows[0]).toMatchObject({ action: 'import', note: '双11.csv', rowCount: 3 });
  await admin.post(`/changes/${data.changeId}/undo`, {});
  expect(await prices()).toEqual(before);
});

test('gives the prices of an armed campaign to shoppers with one sync', async () => {
  await adopt({});
  await admin.post(`/campaigns/${id}/arm`);
  admin.rest.takeSyncs();
  expect(await upload('Item ID,% off\n1,20')).toMatchObject({ live: true });
  expect(JSON.stringify(admin.rest.takeSyncs())).toContain('item:1');
  expect((await admin.get('/items/sales?ids=1')).data).toMatchObject([{ campaignId: id, price: 800 }]);
});

test('names every wrong row, and saves nothing of the batches before', async () => {
  await adopt({}, {}, {}, {}, { status: 3 }, ...Array(600).fill({}));
  const good = Array.from({ length: 600 }, (_, index) => `${index + 6},9`);
  const bad = ['6,8', ',9', '9999,9', '1.5E+14,9', '5,9', '1,,0.8', '2,减10.01', '3,9,8折', '4,,,8折'];
  const answer = await upload(['id,活动价,折扣', ...good, ...bad].join('\n'));
  expect(answer.status).toBe(400);
  expect(placesOf(answer)).toEqual([
    [602, 'id', 'duplicate-id'],
    [603, 'id', 'missing-id'],
    [604, 'id', 'unknown-item'],
    [605, 'id', 'scientific-notation'],
    [606, 'id', 'deleted-item'],
    [607, 'discount', 'unclear-discount'],
    [608, 'salePrice', 'more-than-list-price'],
    [609, 'discount', 'prices-disagree'],
    [610, null, 'cell-without-column'],
  ]);
  expect(answer.data.errors[6].message).toContain('more than the list price of 10.00');
  expect(await prices()).toEqual({});
});

test('takes a sale price beside the discount that it was worked out from', async () => {
  await adopt({}, { price: 1999 }, {}, {});
  expect((await upload('id,折扣,活动价\n1,0.8,8\n2,8.5折,17\n3,20%,8\n4,8,8')).status).toBe(200);
  expect(await prices()).toEqual({ 1: 800, 2: 1700, 3: 800, 4: 800 });
});

test.each(['价格', 'Price', '价格（元）', '售价', '活动价（分）', 'Sale price (%)'])(
  'does not take %s for the sale price',
  async (name) => {
    await adopt({});
    const { status, msg } = await upload(`id,${name}\n1,5`);
    expect([status, msg]).toEqual([400, expect.stringContaining('if it holds sale prices, rename it')]);
  },
);

test('takes an export of items with a column added', async () => {
  await adopt({}, { id: LONG_ID });
  const [header, first, second] = parse((await download('lang=zh')).body, { bom: true });
  const { data } = await upload(stringify([[...header, '活动价'], [...first, '6.6'], second]));
  expect(data).toMatchObject({ created: 1, skipped: 1 });
  expect(await prices()).toEqual({ [LONG_ID]: 660 });
});

test('reads the formats of a workbook, and passes over its sheet of list prices', async () => {
  await adopt({}, {});
  const sale = row('id', '实付比例') + row('1', '<c s="1"><v>0.8</v></c>') + row('2', '<c s="2"><v>7.5</v></c>');
  await upload(await testWorkbook([row('id', '价格') + row('1', '10'), sale], { formats: [9, '0.0"折"'] }));
  expect(await prices()).toEqual({ 1: 800, 2: 750 });
});

test('exports what imports unchanged, even for items that are deleted or gone, and records it', async () => {
  await adopt({ title: '=1+1' }, {}, {}, { id: LONG_ID });
  const exported = (query) =>
    admin.app.inject({ url: `/api/campaigns/${id}/prices/export?${query}`, headers: admin.headers });
  expect((await exported('')).body).toBe('\ufeffid,title,listPrice,salePrice\r\n');
  await upload(`id,salePrice\n1,0\n2,9.9\n3,12\n${LONG_ID},5折`);
  await admin.db.updateTable('tb_item').set({ status: 3 }).where('id', '=', 2).execute();
  await admin.db.deleteFrom('tb_item').where('id', '=', 3).execute();

  expect((await exported('lang=zh')).body.trim().split('\r\n')).toEqual([
    '商品ID,商品标题,原价（元）,活动价（元）',
    `1,"'=1+1\t",10.00,0.00`,
    '2,茶,10.00,9.90',
    '3,,,12.00',
    `"${LONG_ID}\t",茶,10.00,5.00`,
  ]);
  for (const query of ['lang=en', 'format=xlsx&lang=zh']) {
    expect((await upload((await exported(query)).rawPayload)).data).toMatchObject({ unchanged: 4, changeId: null });
  }
  const { rows } = (await admin.get('/audit?kind=prices-exported')).data;
  expect(rows[0].details).toEqual({ campaignName: '双11', id, itemCount: 4, format: 'xlsx' });
});

test('refuses more prices than a campaign holds, in the file or with those that it has', async () => {
  const tooMany = { status: 413, data: { errors: [{ code: 'too-many-prices', limit: MAX_SALE_PRICES }] } };
  expect(await upload(`id,salePrice${'\n1,1'.repeat(MAX_SALE_PRICES + 1)}`)).toMatchObject(tooMany);

  await adopt({}, {});
  const others = Array.from({ length: MAX_SALE_PRICES - 1 }, (_, index) => `(${id},${index + 3},1)`);
  await sql.raw(`insert into tt_sale_price (campaign_id, item_id, price) values ${others}`).execute(admin.db);
  expect(await upload('id,salePrice\n1,1\n2,1', 'dryRun=1')).toMatchObject(tooMany);
  expect((await upload('id,salePrice\n1,1\n2,')).data).toMatchObject({ created: 1 });
});

test('answers 404 for a campaign that does not exist', async () => {
  id = 9999;
  expect((await upload('id,salePrice\n1,1')).status).toBe(404);
  expect((await admin.get('/campaigns/9999/prices/export')).status).toBe(404);
});
