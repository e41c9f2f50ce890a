import { MAX_SALE_PRICES, PUBLIC_TABLES } from '@taotao/model';
import { runSql, startMysql } from '@taotao/servers';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { createDatabaseOn, openSession, takeSynced, untilFollowing } from '../../testing/followed-shop.ts';
import { given, givenSlot } from '../../testing/shop-rows.ts';
import { startTestAdmin } from '../../testing/test-admin.ts';
import { prefixesOfRow } from './affected-prefixes.ts';

const mysql = await startMysql();
const url = await createDatabaseOn(mysql);
const database = new URL(url).pathname.slice(1);
const isMysql = mysql.flavour === 'mysql';
let admin;
let run;

beforeAll(async () => {
  // As a shop's own tables may be: in another order, in capitals, and with more columns.
  await runSql(
    url,
    `CREATE TABLE tb_item (extra JSON, status tinyint NOT NULL DEFAULT 1, CID bigint NOT NULL, weight decimal(8,3),
      price bigint NOT NULL, ID bigint unsigned NOT NULL PRIMARY KEY, title varchar(100) NOT NULL, num int NOT NULL)`,
  );
  admin = await startTestAdmin({ DATABASE_URL: url });
  await untilFollowing(admin);
  expect(admin.rest.takeSyncs()).toEqual([['']]);
});
afterAll(() => admin.close().finally(mysql.stop));
beforeEach(async () => {
  run = openSession(url);
  await run(
    ...['tb_item', 'tb_content', 'tb_area', 'tb_item_cat', 'tb_item_param_item'].map((table) => `DELETE FROM ${table}`),
    `INSERT INTO tb_item (id, title, price, num, cid, extra) VALUES (7, 'tea', 100, 5, 3, '{"a": "long enough"}')`,
    `INSERT INTO tb_content (id, category_id, status) VALUES (1, 89, 'published'), (2, 89, 'draft')`,
    `INSERT INTO tb_item_cat (id, parent_id, name, status) VALUES (3, NULL, 'a', NULL), (4, 0, 'b', 1)`,
  );
  await takeSynced(admin);
});

const synced = (...statements) => run(...statements).then(() => takeSynced(admin));

it.each([
  ['INSERT INTO tb_content (category_id) VALUES (90)', ['content:90']],
  ['UPDATE tb_content SET category_id = 90 WHERE id = 1', ['content:89', 'content:90']],
  [`UPDATE tb_content SET status = 'published' WHERE id = 2`, ['content:89']],
  [`UPDATE tb_content SET title = 'a draft' WHERE id = 2`, []],
  ['DELETE FROM tb_content WHERE id = 1', ['content:89']],
  [`REPLACE INTO tb_item_desc (item_id, item_desc) VALUES (7, 'new')`, ['item:7']],
  [`INSERT INTO tb_item_param_item (id, item_id) VALUES (1, 7)`, ['item:7']],
  [`UPDATE tb_item_cat SET name = 'renamed', parent_id = 0 WHERE id = 3`, ['menu']],
  ['UPDATE tb_item SET num = 4', ['item:7']],
  ['UPDATE tb_item SET price = 90', ['item-list:3:price', 'item-list:all:price', 'item:7']],
  ['UPDATE tb_item SET cid = 4', ['item-list:0', 'item-list:3', 'item-list:4', 'item-list:all', 'item:7']],
  [`INSERT INTO tb_area (area_name) VALUES ('北京')`, ['area']],
  [`INSERT INTO tb_content_category (name) VALUES ('not served')`, []],
  ['TRUNCATE tb_area', ['area']],
  ['/* by hand */ truncate table `tb_content`', ['content']],
  ['ALTER TABLE tb_item_desc ADD COLUMN note int', ['item']],
  ['CREATE TABLE tb_item_orders (id int)', []],
  ['ANALYZE TABLE tb_item', []],
])('%s invalidates %j', async (statement, prefixes) => {
  expect(await synced(statement)).toEqual(prefixes);
});

it.each([
  ['num = 4', { num: 4 }],
  ['price = 90', { price: 90 }],
  ['status = 2', { status: 2 }],
  ['cid = 4', { cid: 4 }],
])("gives for an item's %s what admin's own save gives, and sends that save only once", async (assignment, fields) => {
  await run('UPDATE tb_item_cat SET status = 1, is_parent = 0');
  await takeSynced(admin);
  const bySql = await synced(`UPDATE tb_item SET ${assignment}`);
  await synced('UPDATE tb_item SET num = 5, price = 100, status = 1, cid = 3');
  expect((await admin.patch('/items/7', fields)).live).toBe(true);
  expect(admin.rest.takeSyncs().flat().sort()).toEqual(bySql);
  expect(bySql).toContain('item:7');
  expect(await takeSynced(admin)).toEqual([]);
});

it("sends what a trigger adds to admin's save", async () => {
  const categoryId = await givenSlot(admin);
  await synced(
    `CREATE TRIGGER copy AFTER INSERT ON tb_content FOR EACH ROW INSERT INTO tb_area (area_name) VALUES ('')`,
  );
  await given(admin, '/contents', { categoryId });
  expect(await takeSynced(admin)).toEqual(['area']);
  await run('DROP TRIGGER copy');
});

it('gives each table of one transaction its prefixes, and nothing for a rollback', async () => {
  const writes = ['BEGIN', 'DELETE FROM tb_content', 'SAVEPOINT a', `INSERT INTO tb_area (area_name) VALUES ('a')`];
  expect(await synced(...writes, 'ROLLBACK')).toEqual([]);
  expect(await synced(...writes, 'COMMIT')).toEqual(['area', 'content:89']);
});

it('invalidates for a prepared XA transaction when it commits', async () => {
  await synced(`XA START 'x'`, 'DELETE FROM tb_content', `XA END 'x'`, `XA PREPARE 'x'`);
  expect(await synced(`XA COMMIT 'x'`)).toEqual(['content:89']);
  await expect.poll(() => admin.rest.takeSyncs()).toEqual([['content:89']]);
});

it('follows a table without transactions', async () => {
  await synced('ALTER TABLE tb_item_param_item ENGINE = MyISAM');
  expect(await synced('INSERT INTO tb_item_param_item (item_id) VALUES (8)')).toEqual(['item:8']);
  await run('ALTER TABLE tb_item_param_item ENGINE = InnoDB');
});

it('ignores other databases, unless a statement there names this one', async () => {
  const other = openSession(await createDatabaseOn(mysql));
  await other('CREATE TABLE tb_area (id int)', 'INSERT INTO tb_area VALUES (1)', 'TRUNCATE tb_area');
  await other('SET binlog_format = STATEMENT', 'INSERT INTO tb_area VALUES (2)');
  expect(await takeSynced(admin)).toEqual([]);
  await other(`TRUNCATE ${database}.tb_area`);
  expect(await takeSynced(admin)).toEqual(['area']);
  await other('SET binlog_format = ROW', `DELETE FROM ${database}.tb_content`);
  expect(await takeSynced(admin)).toEqual(['content:89']);
});

it('invalidates everything for a write that is logged as a statement', async () => {
  expect(await synced('SET binlog_format = STATEMENT', 'UPDATE tb_item SET num = 1')).toEqual(['']);
});

it('reads or widens what is compressed', async () => {
  const compress = isMysql ? 'binlog_transaction_compression = ON' : 'GLOBAL log_bin_compress = ON';
  const prefixes = await synced(`SET ${compress}`, `UPDATE tb_content SET content = repeat('a', 9000)`);
  expect(prefixes).toEqual([isMysql ? '' : 'content:89']);
  expect(await synced(`SET ${compress.replace('ON', 'OFF')}`, 'DELETE FROM tb_content')).toEqual(['content:89']);
});

it('covers the row after a partial update of JSON', async () => {
  if (isMysql) await run('SET binlog_row_value_options = PARTIAL_JSON');
  const prefixes = await synced(`UPDATE tb_item SET num = 1, extra = json_set(extra, '$.a', 'b')`);
  expect(prefixes).toContain(isMysql ? 'item' : 'item:7');
});

it('widens where a minimal row image lacks what the prefixes need', async () => {
  await run('SET binlog_row_image = MINIMAL');
  expect(await synced('UPDATE tb_item SET num = 1')).toEqual(['item:7']);
  expect(await synced('UPDATE tb_item SET price = 1')).toEqual(['item', 'item-list']);
  expect(await synced('UPDATE tb_item SET cid = 4')).toEqual(['item', 'item-list']);
  expect(await synced(`UPDATE tb_content SET title = 'new' WHERE id = 1`)).toEqual(['content']);
  expect(await synced('UPDATE tb_content SET category_id = 90 WHERE id = 1')).toEqual(['content']);
  expect(await synced('DELETE FROM tb_content WHERE id = 1')).toEqual(['content']);
});

it.each(PUBLIC_TABLES)('gives no less for a minimal update of $table than for a whole one', (model) => {
  const fields = Object.values(model.fields).filter(({ column }) => column);
  const key = model.fields[model.key].column;
  const rows = [0, 1].map((at) => Object.fromEntries(fields.map((f) => [f.column, f.choices?.at(at) ?? at + 1])));
  for (const [before, other] of [rows, rows.toReversed()]) {
    for (const { column } of fields) {
      const change = { [column]: other[column] };
      const minimal = prefixesOfRow(model, { before: { [key]: before[key] }, after: change });
      const whole = prefixesOfRow(model, { before, after: { ...before, ...change } });
      const missed = whole.filter((prefix) => !minimal.some((given) => `${prefix}:`.startsWith(`${given}:`)));
      expect(missed, column).toEqual([]);
    }
  }
});

it('reads rows by their new columns after an ALTER, and covers those written just before it', async () => {
  const prefixes = await synced(
    'UPDATE tb_content SET category_id = 90',
    'ALTER TABLE tb_content MODIFY category_id bigint NOT NULL AFTER end_at',
    'UPDATE tb_content SET category_id = 91',
  );
  expect(prefixes).toContain('content');
  expect(await synced('UPDATE tb_content SET category_id = 92')).toEqual(['content:91', 'content:92']);
});

it("stops decoding a large transaction, invalidates its tables' roots, and decodes the next", async () => {
  const rows = Array.from({ length: 150 }, (_, index) => `(${index + 100}, repeat('a', 30000))`);
  const large = `INSERT INTO tb_item_desc (item_id, item_desc) VALUES ${rows}`;
  expect(await synced('BEGIN', large, 'DELETE FROM tb_content', 'COMMIT')).toEqual(['content', 'item']);
  expect(await synced('INSERT INTO tb_content (category_id) VALUES (90)')).toEqual(['content:90']);
});

it('decodes a full campaign, so that only its armed prices invalidate', async () => {
  const rows = Array.from({ length: MAX_SALE_PRICES }, (_, id) => `(1, ${id}, 990, ${Number(id === 7)}, 1, 2)`);
  const columns = 'campaign_id, item_id, price, armed, start_at, end_at';
  const statements = [`INSERT INTO tt_sale_price (${columns}) VALUES ${rows}`, 'UPDATE tt_sale_price SET price = 980'];
  expect(await synced(...statements)).toEqual(['item-list:sales', 'item:7']);
});

it('follows into the next file', async () => {
  expect(await synced('FLUSH BINARY LOGS', 'DELETE FROM tb_content')).toEqual(['content:89']);
});

it('widens the prefix of a row that rest would refuse', async () => {
  admin.rest.refuses = /:-/;
  await run('INSERT INTO tb_content (category_id) VALUES (-1)');
  await expect.poll(() => admin.rest.takeSyncs()).toEqual([['content']]);
});

it('invalidates the tables that a foreign key changes, which the binlog leaves out', async () => {
  await run(
    'CREATE TABLE brand (id int PRIMARY KEY, name text)',
    'CREATE TABLE advert (id int PRIMARY KEY, brand int, FOREIGN KEY (brand) REFERENCES brand (id) ON DELETE CASCADE)',
    'INSERT INTO brand (id) VALUES (1), (2)',
    'INSERT INTO advert VALUES (1, 1), (2, 2)',
  );
  await takeSynced(admin);
  await run(
    'ALTER TABLE tb_content ADD advert int, ADD FOREIGN KEY (advert) REFERENCES advert (id) ON DELETE CASCADE ON UPDATE CASCADE',
  );
  // It starts over, to read the rows of those tables too.
  await expect.poll(() => admin.rest.takeSyncs().flat()).toContain('');
  await synced('UPDATE tb_content SET advert = id');

  expect(await synced(`UPDATE brand SET name = 'renamed'`, 'UPDATE advert SET brand = 1')).toEqual([]);
  expect(await synced('UPDATE advert SET id = 3 WHERE id = 2')).toEqual(['content']);
  expect(await synced('DELETE FROM brand WHERE id = 1')).toEqual(['content']);
});
