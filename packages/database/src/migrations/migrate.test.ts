import { createTestDatabase } from '@taotao/servers/testing';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  assertSchemaCurrent,
  connectDatabase,
  countItemsByCategory,
  DatabaseUnavailableError,
  migrate,
  pageItems,
  REST_TABLES,
  readCacheNamespace,
  readServerState,
  readSlot,
  SchemaError,
} from '../index.ts';
import { openDatabase, run, urlOfAccount } from '../testing/open-database.ts';
import { WORN_SHOP } from '../testing/worn-shop.ts';
import { FIRST_SCHEMA } from './first-schema.ts';
import { inspectTables } from './inspect-tables.ts';

/** Every value in the given tables' columns, as the server writes it. */
async function valuesOf(db, tables) {
  const values = {};
  for (const [name, { columns }] of tables) {
    const asText = [...columns.keys()].map((column) => {
      const { dataType } = columns.get(column);
      const value = { bit: `${column} + 0`, date: `cast(${column} as datetime)` }[dataType] ?? column;
      return `cast(${value} as char) as ${column}`;
    });
    values[name] = (await run(db, `select ${asText} from ${name}`)).map((row) => JSON.stringify(row)).sort();
  }
  return values;
}

describe('an empty database', () => {
  test('gets every table once, however many migrate at a time, from an account with rights on it alone', async () => {
    const url = await createTestDatabase();
    const grants = [['select, insert, update, create, alter, index', '*']];
    const db = openDatabase(await urlOfAccount(openDatabase(url), url, grants));
    await expect(assertSchemaCurrent(db)).rejects.toThrow('Run `taotao migrate`');

    const changes = (await Promise.all([migrate(db), migrate(db), migrate(db)])).filter((each) => each.length > 0);
    expect(changes).toEqual([expect.arrayContaining(Object.keys(FIRST_SCHEMA).map((table) => `Creating ${table}`))]);
    await assertSchemaCurrent(db);
    expect(await db.selectFrom('tt_lock').selectAll().execute()).toHaveLength(2);

    const namespace = await readCacheNamespace(db);
    expect(namespace).toMatch(new RegExp(`^${new URL(url).pathname.slice(1)}:[0-9a-f]{12}$`));
    expect(await migrate(db)).toEqual([]);
    expect(await readCacheNamespace(db)).toBe(namespace);
  });
});

describe('a worn shop', () => {
  let url;
  let db;
  let oldTables;
  let oldValues;
  beforeAll(async () => {
    url = await createTestDatabase();
    db = connectDatabase({ url });
    await run(db, ...WORN_SHOP);
    oldTables = await inspectTables(db);
    oldValues = await valuesOf(db, oldTables);
  });
  afterAll(() => db.destroy());

  // These tests follow one database through its life, in order.

  test('counts as behind after a migration is killed half way', async () => {
    const doomed = openDatabase(url, { poolSize: 1 });
    const [{ id }] = await run(doomed, 'select connection_id() as id');
    await db.connection().execute(async (blocker) => {
      await run(blocker, 'lock tables tb_item_cat read');
      const outcome = migrate(doomed).catch((error) => error);
      const waiting = `select 1 from information_schema.processlist where id = ${id} and info like 'alter table tb_item_cat%'`;
      await expect.poll(() => run(db, waiting)).toHaveLength(1);
      await run(db, `kill ${id}`);
      expect(await outcome).toBeInstanceOf(DatabaseUnavailableError);
      await run(blocker, 'unlock tables');
    });
    await expect(assertSchemaCurrent(db)).rejects.toThrow(SchemaError);
  });

  test('is adopted by the next, with every row and value kept', async () => {
    expect((await migrate(db)).find((change) => change.startsWith('Adopting'))).toBe('Adopting tb_item_cat');
    await assertSchemaCurrent(db);
    expect(await valuesOf(db, oldTables)).toEqual(oldValues);
    expect(await migrate(db)).toEqual([]);
    const tables = await inspectTables(db);
    expect(new Set([...tables.values()].map((table) => table.engine))).toEqual(new Set(['InnoDB']));
    expect(tables.get('tb_content').columns.get('title').comment).toBe("it's ? 标题");
  });

  test('reads as the portal expects', async () => {
    const [first, second] = await readSlot(db, 89);
    expect(JSON.stringify(first)).toBe(
      '{"content":{"id":7,"categoryId":89,"title":"春茶","subTitle":"","titleDesc":null,"url":"not a URL","pic":"",' +
        '"pic2":null,"created":1437979317000,"updated":null,"content":"<p>A&B</p>"},"itemId":null,"startAt":null,"endAt":null}',
    );
    expect(second.content).toMatchObject({ id: 8, created: null, updated: null });
    expect(await run(db, 'select is_parent from tb_item_cat where id = 3')).toEqual([{ is_parent: 1 }]);
    expect(await run(db, 'select item_desc from tb_item_desc where item_id = 536563 limit 1')).toEqual([
      { item_desc: '先' },
    ]);
  });

  test('takes emoji, in every text column, up to the full length', async () => {
    for (const [table, { columns }] of Object.entries(FIRST_SCHEMA).filter(([name]) => oldTables.has(name))) {
      for (const [column, { type }] of Object.entries(columns).filter(([, spec]) => /char|text/.test(spec.type))) {
        const text = '🍎'.repeat(Number(/\d+/.exec(type) ?? 16_383));
        const transaction = await db.startTransaction().execute();
        await sql`update ${sql.id(table)} set ${sql.id(column)} = ${text} limit 1`.execute(transaction);
        expect(await run(transaction, `select ${column} from ${table}`)).toContainEqual({ [column]: text });
        await transaction.rollback().execute();
      }
    }
  });

  test('keeps creation times and zero dates through an edit', async () => {
    await run(db, "update tb_content set title = '改', sort_order = 5 where id = 7");
    expect(await run(db, 'select created, concat(updated) as updated from tb_content where id = 7')).toEqual([
      { created: 1437979317000, updated: '0000-00-00 00:00:00' },
    ]);
  });

  test("publishes the Java admin's inserts, and keeps drafts back", async () => {
    await run(
      db,
      `insert into tb_content (id, category_id, title, sub_title, title_desc, url, pic, pic2, created, updated, content)
        values (null, 89, '新', null, null, null, null, null, now(), now(), null)`,
      "insert into tb_content (category_id, status, sort_order) values (89, 'draft', -1)",
    );
    const idsOf = (entries) => entries.map((entry) => entry.content.id);
    expect(idsOf(await readSlot(db, 89))).toEqual([8, 500, 7]);
    expect(idsOf(await readSlot(db, 89, { drafts: true }))).toEqual([501, 8, 500, 7]);
  });

  test('numbers new rows, and refuses repeated keys and names', async () => {
    const { insertId } = await db.insertInto('tb_item_cat').values({ name: '新' }).executeTakeFirstOrThrow();
    expect(insertId).toBe(4n);
    const item = { id: 150402000000001, title: '新', price: 2 ** 40, num: 1, cid: 3 };
    await db.insertInto('tb_item').values(item).execute();
    await expect(db.insertInto('tb_item').values(item).execute()).rejects.toMatchObject({ code: 'ER_DUP_ENTRY' });
    await run(db, "insert into tb_area (area_name) values ('🍎'), ('🍌')");
    await expect(run(db, "insert into tb_area (area_name) values ('🍎')")).rejects.toMatchObject({
      code: 'ER_DUP_ENTRY',
    });
  });

  test('serves rest through an account that can only read REST_TABLES', async () => {
    const grants = REST_TABLES.map((table) => ['select', table]);
    const reader = openDatabase(await urlOfAccount(db, url, grants));
    await assertSchemaCurrent(reader);
    expect(await readCacheNamespace(reader)).toBe(await readCacheNamespace(db));
    expect(await readServerState(reader)).toEqual(await readServerState(db));
    expect(await readSlot(reader, 89)).toHaveLength(3);
    expect(await pageItems(reader, { cid: 3, statuses: [1], page: 1, rows: 30 })).toEqual({
      total: 2,
      ids: [150402000000001, 536563],
    });
    expect(await countItemsByCategory(reader, [1])).toEqual(new Map([[3, 2]]));
    for (const table of ['tt_operator', 'tt_sign_in', 'tt_api_token', 'tt_revision']) {
      await expect(run(reader, `select * from ${table}`)).rejects.toThrow('denied');
    }
    await expect(migrate(reader)).rejects.toThrow(/failed: CREATE command denied/);
  });

  test('is behind again when a table comes back from an old dump', async () => {
    await run(db, 'drop table tb_area', ...WORN_SHOP.filter((statement) => statement.includes('tb_area')));
    await expect(assertSchemaCurrent(db)).rejects.toThrow('tb_area has no column version. Run `taotao migrate`');
    expect(await migrate(db)).toContain('Adopting tb_area');
    await run(db, 'update tt_shop set schema_version = 0');
    await expect(assertSchemaCurrent(db)).rejects.toThrow('Run `taotao migrate`');
  });

  test('is left alone once a later release has migrated it', async () => {
    await run(db, 'update tt_shop set schema_version = 99');
    await expect(assertSchemaCurrent(db)).rejects.toThrow(/schema 99 or later.*Upgrade Taotao/);
    await expect(migrate(db)).rejects.toThrow(/schema 99 or later.*Upgrade Taotao/);
  });
});

test('a TIMESTAMP keeps its instant, though migrate is given the wrong zone', async () => {
  const url = await createTestDatabase();
  const utc = openDatabase(url, { timeZone: '+00:00' });
  await run(
    utc,
    `create table tb_content (id int primary key, category_id int not null, updated datetime,
      created timestamp not null default current_timestamp on update current_timestamp) charset utf8mb3`,
    "insert into tb_content values (1, 1, '2020-01-01', '2020-01-01')",
  );
  await migrate(openDatabase(url, { timeZone: '+08:00' }));
  const midnight = Date.UTC(2020, 0, 1);
  expect(await run(utc, 'select created, updated from tb_content')).toEqual([{ created: midnight, updated: midnight }]);
});

describe('refusals', () => {
  test('name every row that cannot be kept, and change nothing', async () => {
    const db = openDatabase(await createTestDatabase());
    await run(
      db,
      'create table tb_content (id bigint primary key, category_id bigint not null, status int)',
      'create table tb_content_category (name text)',
      'create table tb_item (id bigint, title text, price bigint, num int, cid bigint)',
      `insert into tb_item values (1, 'a', 1, 1, 1), (1, 'b', 1, 1, 1), (null, 'c', 1, 1, 1), (2, null, 1, 1, 1),
        (9007199254740993, 'd', 1, 1, 1)`,
      'create table tb_item_cat (id bigint primary key) charset utf8mb3',
      'create table tb_area (area_id int primary key, area_name varchar(10) not null) charset utf8mb3',
      "insert into tb_area values (1, '东'), (2, '东'), (3, '西')",
    );
    const before = await inspectTables(db);
    const error = await migrate(db).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SchemaError);
    expect(error.message.replace('int(11)', 'int').split('\n')).toEqual([
      'Nothing was changed. Fix the following, then run `taotao migrate` again:',
      "- tb_content.status is int, but must be enum('draft','published'). Convert it, or rename it if it means something else.",
      '- tb_content_category has no column id. Add it as bigint and fill it in.',
      '- tb_item has 1 row(s) where id is NULL. Give each an unused id, or delete it.',
      '- tb_item has rows that share their id: 1 (2 rows). Delete the copies, or give each its own id.',
      expect.stringContaining('- tb_item.id is past 2^53 where id is 9007199254740993.'),
      '- tb_item.title is NULL where id is 2. Give it a value, or delete those rows.',
      '- tb_area has rows that share their area_name: 东 (2 rows). Delete the copies, or give each its own area_name.',
    ]);
    expect(await inspectTables(db)).toEqual(before);
  });

  test('miss no row of a MyISAM table, which is checked in ranges', async () => {
    const db = openDatabase(await createTestDatabase());
    await run(
      db,
      'create table tb_content (id int primary key, category_id int) engine MyISAM',
      `insert into tb_content with recursive n (i) as (select 0 union all select i + 1 from n where i < 149)
        select a.i * 150 + b.i, 1 from n a, n b`,
      'update tb_content set category_id = null where id in (0, 20000, 20001, 22499)',
    );
    await expect(migrate(db)).rejects.toThrow('category_id is NULL where id is 0, 20000, 20001, 22499.');
  });

  test('turn away servers before MySQL 8 and MariaDB 10.11', async () => {
    const db = openDatabase(await createTestDatabase());
    const reporting = (version) =>
      db.withPlugin({
        transformQuery: ({ node }) => node,
        transformResult: async ({ result }) => (result.rows[0]?.version ? { rows: [{ version }] } : result),
      });
    for (const version of ['5.7.44-log', '10.6.18-MariaDB', '10.10.7-MariaDB']) {
      await expect(migrate(reporting(version))).rejects.toThrow(/Dump the database, restore it into a newer server/);
    }
    expect((await inspectTables(db)).size).toBe(0);
    for (const version of ['8.0.11', '9.4.0', '10.11.2-MariaDB', '11.4.5-MariaDB-log']) {
      await expect(migrate(reporting(version))).resolves.toBeInstanceOf(Array);
    }
  });
});
