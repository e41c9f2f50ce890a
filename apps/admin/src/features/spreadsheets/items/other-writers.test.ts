import { readFile } from 'node:fs/promises';
import { FIELD_COLUMNS } from '@taotao/admin-api';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { LONG_ID, placesOf, useTestShop } from '../testing/test-shop.ts';
import { digestOf, readSnapshot, writeSnapshot } from './snapshot.ts';

const { admin, adopt, stored, download, upload } = useTestShop();

const rowsIn = (csv) => parse(csv, { bom: true, columns: true });
const exportedRows = async () => rowsIn((await download()).body);
const fileOf = (...rows) => stringify(rows, { header: true });
/** As an order service writes: it raises no version. */
const bySql = (fields, id = 1) => admin.db.updateTable('tb_item').set(fields).where('id', '=', id).execute();

describe('an export', () => {
  test.each(['csv', 'xlsx'])('left untouched as %s changes nothing, whatever was written since', async (format) => {
    await adopt({ num: 100 }, {});
    const { rawPayload } = await download(`format=${format}&details=1&lang=zh`);
    await bySql({ num: 3, title: '新' });
    await admin.patch('/items/2', { price: 1, status: 2 });
    expect((await upload(rawPayload)).data).toMatchObject({ updated: 0, unchanged: 2, changeId: null });
  });

  test('shows a selling point as the form does, and knows it again in either spelling', async () => {
    const points = ['重量&lt;200g', '<b>身高&lt;S码</b> 5&gt;3', 'write &lt;b&gt;', '<FONT color=red>1&lt;2'];
    await adopt(...points.map((sell_point) => ({ sell_point })));
    const rows = (await exportedRows()).reverse();
    expect(rows.map(({ sellPoint }) => sellPoint)).toEqual(['重量<200g', '<b>身高<S码</b> 5>3', ...points.slice(2)]);
    const escaped = rows.map(({ snapshot: _, ...row }, index) => ({ ...row, sellPoint: points[index] }));
    expect((await upload(fileOf(...escaped))).data).toMatchObject({ updated: 0, unchanged: 4 });

    for (const { id } of rows) await bySql({ sell_point: '新' }, id);
    expect((await upload(fileOf(...rows))).data).toMatchObject({ updated: 0, unchanged: 4 });
  });

  test('is untouched though a program has decomposed its accents', async () => {
    await adopt({ title: 'Café' }, { title: 'Thé' });
    const { body } = await download();
    await bySql({ title: '新' });
    const bare = 'id,title\n2,Thé';
    for (const file of [body, bare]) expect((await upload(file.normalize('NFD'))).data.updated).toBe(0);
  });

  test('has only its edited cells written, once, and again after an undo', async () => {
    await adopt({ num: 100 });
    const [row] = await exportedRows();
    await bySql({ num: 3 });
    await admin.patch('/items/1', { title: '新' });
    const file = fileOf({ ...row, price: '12' });

    const { data } = await upload(file);
    expect(await stored('title', 'price', 'num')).toEqual([{ title: '新', price: 1200, num: 3 }]);
    expect((await upload(file)).data).toMatchObject({ updated: 0, unchanged: 1 });
    await admin.post(`/changes/${data.changeId}/undo`);
    expect((await upload(file)).data.updated).toBe(1);
    expect(await stored('price', 'num')).toEqual([{ price: 1200, num: 3 }]);
  });

  test('is in conflict where the same field was written, unless its version is taken off', async () => {
    await adopt({ num: 100 });
    const [{ version, ...row }] = await exportedRows();
    await bySql({ num: 3, title: '新' });
    const answer = await upload(fileOf({ ...row, version, num: '150', price: '12' }));
    expect([answer.status, placesOf(answer)]).toEqual([409, [[2, 'num', 'conflict']]]);
    expect(await stored('price', 'num')).toEqual([{ price: 1000, num: 3 }]);

    await upload(fileOf({ ...row, num: '150' }));
    expect(await stored('title', 'num')).toEqual([{ title: '新', num: 150 }]);
  });

  test('may lose rows and columns, gain columns, and be put in any order', async () => {
    await adopt({ num: 10 }, { num: 20 }, {});
    const rows = (await exportedRows()).slice(1).reverse();
    await bySql({ num: 3 });
    await upload(
      fileOf(...rows.map(({ snapshot, version, num, id }) => ({ snapshot, num, itemDesc: '好', version, id }))),
    );
    expect((await admin.get('/items/1')).data).toMatchObject({ num: 3, itemDesc: '好' });
  });

  test('is refused if snapshots and rows have come apart, but a copied row makes an item', async () => {
    await adopt({}, {});
    const [second, first] = await exportedRows();
    const answer = await upload(
      fileOf({ ...first, snapshot: second.snapshot }, { ...second, snapshot: second.snapshot.slice(0, -9) }),
    );
    expect(placesOf(answer)).toEqual([2, 3].map((row) => [row, 'snapshot', 'wrong-snapshot']));
    expect((await upload(fileOf({ ...first, id: '', version: '' }))).data.created).toBe(1);
  });

  test('is not edited by an encoding that lacks some of its characters', async () => {
    const titles = [
      ['茶😀', '茶??'],
      ['茶😀', '茶?'],
      ['绿茶 A', '?? A'],
      ['茶？', '茶?'],
      ['茶 A', '茶 ?'],
    ];
    await adopt(...titles.map(([title]) => ({ title })));
    await upload(fileOf(...(await exportedRows()).map((row) => ({ ...row, title: titles[row.id - 1][1] }))));
    expect((await stored('title')).map(({ title }) => title)).toEqual(['茶😀', '茶😀', '绿茶 A', '茶?', '茶 ?']);
  });

  test('takes a price in yuan for an edit, though its digits are the stored fen', async () => {
    await adopt({ price: 1000 });
    await upload(fileOf({ ...(await exportedRows())[0], price: '1000' }));
    expect(await stored('price')).toEqual([{ price: 100_000 }]);
  });

  test('waits only for the items that it changes, and sees what their writer committed', async () => {
    await adopt({}, {});
    const [second, first] = await exportedRows();
    let waiting;
    await admin.db.transaction().execute(async (order) => {
      await order.updateTable('tb_item').set({ num: 4 }).where('id', '=', 1).execute();
      expect((await upload(fileOf(first, { ...second, price: '12' }))).data.updated).toBe(1);
      waiting = upload(fileOf({ ...first, num: '50' }));
      const lockers = sql`select 1 from information_schema.processlist where db = database() and info like '%for update'`;
      await expect.poll(async () => (await lockers.execute(admin.db)).rows.length).toBe(1);
    });
    expect(placesOf(await waiting)).toEqual([[2, 'num', 'conflict']]);
  });
});

test("a snapshot's format stays, and tells every column apart", () => {
  const row = Object.fromEntries(FIELD_COLUMNS.map((column) => [column, column]));
  const digests = Object.fromEntries(FIELD_COLUMNS.map((column) => [column, digestOf(column)]));
  expect(readSnapshot(7, writeSnapshot({ ...row, id: 7 }, FIELD_COLUMNS))).toEqual(digests);
  expect(writeSnapshot({ id: 7, title: '茶', num: 5 }, ['title', 'num'])).toBe('swr1twi12swe10tf9ny136llr6');
});

describe('a file of the first release, which has no snapshots,', () => {
  const released = (name) => readFile(new URL(`../../../testing/first-release/${name}`, import.meta.url));
  const TEA = { id: 1, title: '茶', price: 1000, num: 100, cid: 2 };
  const teaRow = async () => rowsIn(await released('items.csv'))[1];

  test.each(['items.csv', 'items.xlsx'])('keeps what admin has written since (%s)', async (name) => {
    await admin.post('/items', TEA);
    await admin.post('/items', { id: LONG_ID, title: '=龙井, 大', price: 1990, num: 5, cid: 2, barcode: '0069' });
    await admin.db.insertInto('tb_item_desc').values({ item_id: LONG_ID, item_desc: '<p>好</p>' }).execute();
    await admin.patch('/items/1', { num: 3 });
    await admin.patch('/items/1', { num: 2, title: '新' });
    expect((await upload(await released(name))).data).toMatchObject({ updated: 0, unchanged: 2 });
  });

  test('is merged with later edits by the history, and imports again after an undo', async () => {
    await adopt(TEA);
    await admin.patch('/items/1', { title: '新' });
    const row = await teaRow();
    expect(placesOf(await upload(fileOf({ ...row, title: '旧' })))).toEqual([[2, 'title', 'conflict']]);
    expect(placesOf(await upload(fileOf({ ...row, price: '12', version: '9' })))).toContainEqual([
      2,
      'price',
      'conflict',
    ]);

    const file = fileOf({ ...row, price: '12', num: '150' });
    await admin.post(`/changes/${(await upload(file)).data.changeId}/undo`);
    await upload(file);
    expect(await stored('title', 'price', 'num')).toEqual([{ title: '新', price: 1200, num: 150 }]);
  });

  test.each([
    ['the history', () => admin.post('/items', TEA), { num: 3 }],
    ['`updated`', () => adopt(TEA), { num: 3, updated: new Date(Date.now() + 600_000) }],
  ])('does not put back stock that %s shows as sold', async (_evidence, create, sale) => {
    await create();
    await bySql(sale);
    const row = { ...(await teaRow()), price: '12' };
    const answer = await upload(fileOf(row));
    expect([answer.status, placesOf(answer)]).toEqual([409, [[2, 'num', 'possible-conflict']]]);
    await upload(fileOf({ ...row, num: '' }));
    expect(await stored('price', 'num')).toEqual([{ price: 1200, num: 3 }]);
  });

  test('sets the stock of an item that nobody has written since the shop was adopted', async () => {
    await adopt(TEA);
    await upload(fileOf({ ...(await teaRow()), num: '150' }));
    expect(await stored('num')).toEqual([{ num: 150 }]);
  });
});
