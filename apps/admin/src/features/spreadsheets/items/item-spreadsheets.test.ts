import { randomUUID } from 'node:crypto';
import { MAX_LISTED } from '@taotao/admin-api';
import { createRedisClient } from '@taotao/cache-client';
import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createApiToken } from '../../accounts/api-tokens.ts';
import { testUpload } from '../../media/testing/test-upload.ts';
import { valuesOf } from '../testing/read-file.ts';
import { AWKWARD, LONG_ID, placesOf, useTestShop } from '../testing/test-shop.ts';
import { openZippedXml, visitAll } from '../xlsx/zipped-xml.ts';
import { exportItems } from './export-items.ts';

const { admin, adopt, stored, download, upload } = useTestShop();

describe('export', () => {
  test('gives CSV that Chinese Excel opens with its long numbers intact', async () => {
    await adopt(
      { id: LONG_ID, title: '茶, 大', price: 1990, barcode: '0069', sell_point: '3-4' },
      { status: 2, price: 5 },
    );
    const { body, headers } = await download('format=csv&lang=zh');
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    expect(body.replace(/,s\w{79}\r/g, ',…\r').split('\r\n')).toEqual([
      '\ufeff商品ID,商品标题,卖点,价格（元）,库存,条形码,图片,类目ID,状态,版本,导出快照',
      `"${LONG_ID}\t","茶, 大","3-4\t",19.90,5,"0069\t",,2,在售,1,…`,
      '2,茶,,0.05,5,,,2,已下架,1,…',
      '',
    ]);
  });

  test("takes the list's filter, over several pages", async () => {
    await adopt({ cid: 3, title: '三星' }, { status: 3 }, ...Array(600).fill({}));
    const idsOf = async (query) =>
      parse((await download(query)).body, { bom: true, columns: true }).map(({ id }) => Number(id));
    expect(await idsOf('cid=1')).toEqual(Array.from({ length: 600 }, (_, index) => 602 - index));
    expect(await idsOf('status=3')).toEqual([2]);
    expect(await idsOf(`search=${encodeURIComponent('三')}`)).toEqual([1]);
    expect(await idsOf('search=nothing')).toEqual([]);
  });

  test('takes ids, from a viewer too', async () => {
    await adopt({}, { status: 3 }, {});
    const headers = { authorization: `Bearer ${await createApiToken(admin.db, { name: 'reader', role: 'viewer' })}` };
    const ids = [1, 1, 2, ...Array.from({ length: 5000 }, (_, index) => LONG_ID + index)];
    const { rawPayload } = await admin.app.inject({
      method: 'POST',
      url: '/api/items/export?format=xlsx',
      headers,
      payload: { ids },
    });
    expect((await valuesOf(rawPayload)).map(({ id }) => id)).toEqual([2, 1]);
  });

  test('holds few descriptions at a time', async () => {
    await adopt(...Array(100).fill({}));
    const details = Array.from({ length: 100 }, (_, index) => ({ item_id: index + 1, item_desc: 'x'.repeat(30_000) }));
    await admin.db.insertInto('tb_item_desc').values(details).execute();
    const { open } = exportItems(admin.db, details.map(({ item_id }) => item_id).reverse(), { details: 1 });
    const sizes = (await open().toArray()).map(({ length }) => length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeGreaterThan(3_000_000);
    expect(Math.max(...sizes)).toBeLessThan(1_500_000);
  });

  test('has no cell that can run as a formula', async () => {
    await adopt(...AWKWARD.map((title) => ({ title })), { id: LONG_ID });
    const cells = parse((await download('format=csv')).body, { bom: true, delimiter: [',', ';', '\t'] }).flat();
    expect(cells).toContain("'@home");
    expect(cells.filter((cell) => /^(\s*[=+\-@＝]|[\t\r])/.test(cell))).toEqual([]);

    const archive = await openZippedXml((await download('format=xlsx')).rawPayload);
    const elements = await visitAll(archive.read('xl/worksheets/sheet1.xml'), {
      open: (name, rest) => ({ name, ...rest }),
    });
    expect(elements.filter(({ name }) => name === 'f')).toEqual([]);
    const idAndTitles = elements.filter(({ r }) => /^(A2|B\d+)$/.test(r));
    expect(idAndTitles.map(({ t }) => t)).toEqual(Array(AWKWARD.length + 3).fill('inlineStr'));
  });
});

describe.each(['format=csv', 'format=csv&lang=en', 'format=xlsx', 'format=xlsx&lang=zh'])(
  'a round trip with %s',
  (query) => {
    test('changes nothing, even in rows that break the rules', async () => {
      const broken = [
        { id: LONG_ID, title: '  spaces  ', sell_point: '<script>x</script>', barcode: '', image: 'javascript:1' },
        { title: '#N/A', barcode: '6.9E+12', price: -5, num: -1, cid: 4 },
        { title: '', sell_point: '\t', barcode: '００７', price: Number.MAX_SAFE_INTEGER, cid: 999 },
      ];
      await adopt(...AWKWARD.map((text) => ({ title: text, sell_point: text, barcode: text })), ...broken);
      const details = [
        { item_id: 1, item_desc: '<p onclick="x">a</p>\r\n' },
        { item_id: 2, item_desc: 'x'.repeat(40_000) },
      ];
      await admin.db.insertInto('tb_item_desc').values(details).execute();
      await admin.db.insertInto('tb_item_param_item').values({ item_id: 1, param_data: 'not JSON' }).execute();

      const answer = await upload((await download(`${query}&details=1`)).rawPayload);
      const unchanged = AWKWARD.length + broken.length;
      expect(answer).toMatchObject({
        live: true,
        data: { created: 0, updated: 0, unchanged, changeId: null, ignoredColumns: [] },
      });
      expect(admin.rest.takeSyncs()).toEqual([]);
    });

    test('brings back the very text that was exported', async () => {
      await adopt(...AWKWARD.map((title) => ({ title })));
      const rows = await valuesOf((await download(query)).rawPayload);
      const expected = AWKWARD.map((title) => ({ title: title.trim().replace('\r\n', '\n'), price: 1000 }));
      expect(rows.reverse()).toMatchObject(expected);
    });
  },
);

describe('import', () => {
  const file = 'id,title,price,cid,notes\n1,,19.9,,a\n2,茶,10,,b\n,新茶,¥8.20,2,c';

  test('shows in a dry run what it would change', async () => {
    await adopt({}, {});
    const { data } = await upload(file, 'dryRun=1');
    expect(data).toMatchObject({ created: 1, updated: 1, unchanged: 1, ignoredColumns: ['notes'], changeId: null });
    expect(data.changes).toMatchObject([
      { row: 2, kind: 'update', id: 1, title: '茶', fields: [{ column: 'price', before: 1000, after: 1990 }] },
      { row: 4, kind: 'create', id: null, title: '新茶' },
    ]);
    expect((await upload(file, 'dry_run=1')).msg).toBe('dry_run is not a known field');
    expect(await stored('price')).toEqual([{ price: 1000 }, { price: 1000 }]);
    expect(admin.rest.takeSyncs()).toEqual([]);
  });

  test('creates and updates with one sync, leaving blank and absent cells alone', async () => {
    await adopt({}, {});
    expect(await upload(file)).toMatchObject({
      status: 200,
      live: true,
      data: { created: 1, updated: 1, unchanged: 1 },
    });
    expect(await stored('title', 'price', 'num', 'version')).toEqual([
      { title: '茶', price: 1990, num: 5, version: 2 },
      { title: '茶', price: 1000, num: 5, version: 1 },
      { title: '新茶', price: 820, num: 0, version: 1 },
    ]);
    expect(admin.rest.takeSyncs()).toEqual([expect.arrayContaining(['item:1', 'item-list:all'])]);
  });

  test('cleans and stores a description and parameters as the item form does', async () => {
    await adopt({});
    const paramData = '[{"group":"g","params":[{"k":"a","v":"1"}]}]';
    await upload(`id\titemDesc\tparamData\n1\t<p onclick="x()">好</p>\t${paramData}`);
    expect((await admin.get('/items/1')).data).toMatchObject({ itemDesc: '<p>好</p>', paramData });
  });

  test('saves several batches as one change, tells its progress, and is undone as a whole', async () => {
    await adopt(...Array(1100).fill({}));
    const before = await stored('id', 'price');
    const key = randomUUID();
    const progress = async () => (await admin.get(`/items/import/progress/${key}`)).data;
    expect(await progress()).toBeNull();

    const { data } = await upload(
      `id,price\n${before.map(({ id }) => `${id},${id}.01`).join('\n')}`,
      `progress=${key}`,
    );
    expect([data.updated, data.changes.length, admin.rest.takeSyncs().length]).toEqual([1100, MAX_LISTED, 1]);
    expect(await stored('id', 'price')).toEqual(before.map(({ id }) => ({ id, price: id * 100 + 1 })));
    await expect.poll(progress).toEqual({ phase: 'saving', done: 1100, total: 1100 });
    const redis = createRedisClient({ url: admin.settings.REDIS_URL, timeoutMs: 5000 });
    onTestFinished(() => redis.close());
    await redis.ready();
    expect(await redis.get(`tea-shop:import:${key}`)).toContain('saving');
    expect((await admin.get('/changes')).data.rows[0]).toMatchObject({
      id: data.changeId,
      action: 'import',
      note: '价格.csv',
    });

    await admin.post(`/changes/${data.changeId}/undo`);
    expect(await stored('id', 'price')).toEqual(before);
  });

  test('saves nothing if a late row is wrong', async () => {
    const answer = await upload(`title,price,cid\n${'茶,1,2\n'.repeat(600)}茶,free,2`);
    expect(answer).toMatchObject({
      status: 400,
      msg: expect.stringMatching(/^row 602, column price: "free" is not a price/),
    });
    expect(await stored('id')).toEqual([]);
    expect(admin.rest.takeSyncs()).toEqual([]);
  });

  test.each(['', 'dryRun=1'])('names every error by row and column (%s)', async (query) => {
    await adopt({}, {}, {}, { status: 3, cid: 4 });
    const rows = [
      '1.50402E+14,,1',
      '99,,1',
      `1,${'长'.repeat(101)},-1,javascript:1,,7`,
      '1,,2',
      '2,,,,4',
      '3,,1,299.00,,,,1',
      '4,,,,,在售',
      ',茶,,,2,,3',
    ];
    const answer = await upload(`id,title,price,image,cid,status,version\n${rows.join('\n')}`, query);
    expect(placesOf(answer)).toEqual([
      [2, 'id', 'scientific-notation'],
      [3, 'id', 'unknown-id'],
      [4, 'title', 'too-long'],
      [4, 'price', 'out-of-range'],
      [4, 'image', 'invalid'],
      [4, 'status', 'not-a-status'],
      [5, 'id', 'duplicate-id'],
      [6, 'cid', 'bad-category'],
      [7, null, 'cell-without-column'],
      [8, 'cid', 'bad-category'],
      [9, 'id', 'version-without-id'],
      [9, 'price', 'required'],
    ]);
    expect(answer).toMatchObject({ status: 400, msg: expect.stringContaining('"1.50402E+14"') });
    expect(answer.data.errors[2].limit).toBe(100);
  });

  test('shows a row edited since the export as a conflict, but takes the same file twice', async () => {
    await adopt({}, {});
    const edited = (await download('format=csv')).body.replaceAll('10.00', '12.00');
    await admin.patch('/items/1', { price: 700 });
    const answer = await upload(edited);
    expect([answer.status, placesOf(answer)]).toEqual([409, [[3, 'price', 'conflict']]]);
    expect(answer.data.changes[1]).toMatchObject({ kind: 'conflict', fields: [{ before: 700, after: 1200 }] });
    expect(await stored('price')).toEqual([{ price: 700 }, { price: 1000 }]);

    const withoutIt = edited.replace(/^1,.*$/m, '');
    expect([(await upload(withoutIt)).data.updated, (await upload(withoutIt)).data.unchanged]).toEqual([1, 1]);
  });

  test('puts no item into a parent category, as the API does not, but lets one stay or go back', async () => {
    await adopt({}, { cid: 1, status: 3 });
    const answer = await upload('id,title,price,cid\n1,,,1\n,新茶,1,1');
    expect(placesOf(answer)).toEqual([2, 3].map((row) => [row, 'cid', 'parent-category']));
    const refusal = { status: 400, data: { code: 'parent-category', field: 'cid', id: 1 } };
    expect(await admin.patch('/items/1', { cid: 1 })).toMatchObject(refusal);
    expect(await admin.post('/items', { title: '新茶', price: 1, cid: 1 })).toMatchObject(refusal);

    expect((await upload('id,price,cid,status\n2,5,1,1')).data.updated).toBe(1);
    const { data } = await upload('id,cid\n2,2');
    await admin.post(`/changes/${data.changeId}/undo`);
    expect(await stored('cid', 'status')).toEqual([
      { cid: 2, status: 1 },
      { cid: 1, status: 1 },
    ]);
  });

  test('takes the encoding from the query', async () => {
    const bytes = Buffer.concat([Buffer.from('price,cid,title\n1,2,'), Buffer.from('b2e8', 'hex')]);
    expect(placesOf(await upload(bytes))).toEqual([[null, null, 'not-utf-8']]);
    await upload(bytes, 'encoding=gb18030');
    expect(await stored('title')).toEqual([{ title: '茶' }]);
  });

  test('is not for viewers, who may export', async () => {
    const token = await createApiToken(admin.db, { name: 'viewer', role: 'viewer' });
    expect((await testUpload({ app: admin.app, token }, '/api/items/import', file)).status).toBe(403);
    const response = await admin.app.inject({
      url: '/api/items/export',
      headers: { authorization: `Bearer ${token}` },
    });
    expect(response.statusCode).toBe(200);
  });
});
