import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createTestDatabase } from '@taotao/servers/testing';
import { expect, onTestFinished, test } from 'vitest';
import { assertSchemaCurrent, migrate, REST_TABLES } from '../index.ts';
import { openDatabase, run, urlOfAccount } from '../testing/open-database.ts';
import { inspectTables } from './inspect-tables.ts';
import { bigint, required, serial, varchar } from './table-spec.ts';

const ITEMS = 2500;
const ADDING = [
  { table: 'tt_tag', key: 'id', columns: { id: serial, item_id: bigint, name: required(varchar(20)) } },
  { table: 'tt_tag', indexes: [{ columns: ['item_id', 'name'], unique: true }] },
  {
    table: 'tb_item',
    columns: { worth: { ...bigint, backfill: 'price * num + version' }, note: varchar(20) },
    indexes: [{ columns: ['worth'] }],
  },
];
const ALL = [
  ...ADDING,
  { table: 'tb_item', rename: { num: 'stock', worth: 'value' }, columns: { unit: varchar(5) } },
  { table: 'tb_item', drop: ['tt_sampled'], dropIndexes: ['tt_sample'] },
];
const OLD_ITEMS = `insert into tb_item (id, title, price, num, cid)
  with recursive n (i) as (select 0 union all select i + 1 from n where i < 49)
  select a.i * 50 + b.i + 1, 'item', 3, a.i * 50 + b.i + 1, 1 from n a, n b`;

/** Schema 1 with items, and no record of steps, as the first release left it. `migrator` has the documented grants. */
async function firstRelease() {
  const url = await createTestDatabase();
  const db = openDatabase(url);
  await migrate(db, { steps: [] });
  await run(db, 'drop table tt_migration, tt_migration_lock', OLD_ITEMS);
  const migratorUrl = await urlOfAccount(db, url, [['select, insert, update, create, alter, index', '*']]);
  return { url, db, migratorUrl, migrator: openDatabase(migratorUrl) };
}

const oldestSchema = async (db) => (await run(db, 'select schema_version from tt_shop'))[0].schema_version;

async function expectAllTaken(db) {
  await assertSchemaCurrent(db, ALL);
  expect(await run(db, 'select count(*) as n from tb_item where stock = id and value = 3 * id + 1')).toEqual([
    { n: ITEMS },
  ]);
  const { columns, indexes } = (await inspectTables(db)).get('tb_item');
  expect([...columns.keys()].filter((name) => /^(tt_|num|worth)/.test(name))).toEqual([]);
  expect(indexes.map((index) => index.columns[0]).sort()).toEqual(['cid', 'id', 'status', 'value']);
  expect(await migrate(db, { steps: ALL })).toEqual([]);
}

test('steps that only add let the release before start and migrate, and a later one wait for them', async () => {
  const { url, db, migrator } = await firstRelease();
  const present = await inspectTables(db);
  const rest = openDatabase(
    await urlOfAccount(
      db,
      url,
      REST_TABLES.filter((table) => present.has(table)).map((table) => ['select', table]),
    ),
  );
  expect(await migrate(migrator, { steps: [] })).toEqual([]);
  await expect(assertSchemaCurrent(db, ADDING.slice(0, 1))).rejects.toThrow(/tt_tag is missing.*taotao migrate/);
  await expect(assertSchemaCurrent(rest, ADDING)).rejects.toThrow('tb_item has no column worth');

  await migrate(migrator, { steps: ADDING });
  await run(db, "insert into tt_tag (item_id, name) values (1, 'a'), (1, 'b'), (2, 'a')");
  expect(await oldestSchema(db)).toBe(1);
  const tables = await inspectTables(db);
  for (const steps of [[], ADDING.slice(0, 1), ADDING]) {
    await assertSchemaCurrent(rest, steps);
    await assertSchemaCurrent(db, steps);
    expect(await migrate(migrator, { steps })).toEqual([]);
  }
  expect(await inspectTables(db)).toEqual(tables);

  await migrate(migrator, { steps: ALL });
  await expectAllTaken(db);
  await assertSchemaCurrent(rest, ALL);
  const tooOld = 'needs a release with schema 6 or later, and this one has schema 4. Upgrade Taotao';
  await expect(assertSchemaCurrent(rest, ADDING)).rejects.toThrow(tooOld);
  await expect(migrate(migrator, { steps: ADDING })).rejects.toThrow(tooOld);
});

test('every kind of step survives kill -9 half way', async () => {
  const { db, migratorUrl, migrator } = await firstRelease();

  /** Kills a migrating process as it has sent the statement, which the server then runs all the same. */
  async function killAt(steps, statement) {
    const program = `import { Socket } from 'node:net';
      import { connectDatabase, migrate } from '${new URL('../index.ts', import.meta.url)}';
      const { write } = Socket.prototype;
      Socket.prototype.write = function (bytes) {
        return write.call(this, bytes, () => ${statement}.test(bytes) && process.kill(process.pid, 'SIGKILL'));
      };
      await migrate(connectDatabase({ url: '${migratorUrl}' }), { steps: ${JSON.stringify(steps)} });`;
    const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', program], { stdio: 'inherit' });
    onTestFinished(() => child.kill('SIGKILL'));
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
  }

  await killAt(ADDING, /alter table tb_item add/);
  await expect.poll(async () => (await inspectTables(db)).get('tb_item').columns.has('tt_new_worth')).toBe(true);
  await killAt(ADDING, /update .*<= 2000/);
  await expect.poll(() => run(db, 'select count(tt_new_worth) as n from tb_item')).toEqual([{ n: 2000 }]);
  await expect(assertSchemaCurrent(db, ADDING)).rejects.toThrow('tb_item has no column worth');
  await assertSchemaCurrent(db, []);
  expect(await migrate(migrator, { steps: ADDING })).toEqual(['Backfilling tb_item.worth', 'Altering tb_item']);

  await killAt(ALL, /alter table tb_item/);
  expect(await oldestSchema(db)).toBe(5);
  await killAt(ALL, /alter table tb_item rename/);
  await killAt(ALL, /insert into `tt_migration`/);
  await Promise.all([migrate(migrator, { steps: ALL }), migrate(migrator, { steps: ALL })]);
  await expectAllTaken(db);
  expect(await run(db, 'select count(*) as n from tt_migration')).toEqual([{ n: 6 }]);
}, 120_000);

test('a table that comes back from an old dump goes through every step again, and no other does', async () => {
  const { db, migrator } = await firstRelease();
  await migrate(migrator, { steps: ALL });
  const javaTable = 'create table tb_item (id bigint, title varchar(50), price int, num int, cid bigint) charset gbk';
  await run(db, 'drop table tb_item', javaTable, OLD_ITEMS);
  await expect(assertSchemaCurrent(db, ALL)).rejects.toThrow('Run `taotao migrate`');
  const changes = await migrate(migrator, { steps: ALL });
  expect(changes).toEqual(['Adopting tb_item', 'Backfilling tb_item.worth', ...Array(3).fill('Altering tb_item')]);
  await expectAllTaken(db);

  await run(db, 'drop table tt_migration', 'alter table tb_item drop index tt_by_status');
  expect(await migrate(migrator, { steps: ALL })).toEqual(['Altering tb_item']);
  await expectAllTaken(db);
});

test('a unique index names the rows that repeat all of its columns', async () => {
  const { db } = await firstRelease();
  await migrate(db, { steps: ADDING.slice(0, 1) });
  await run(
    db,
    "insert into tt_tag (item_id, name) values (1, 'a'), (1, 'b'), (2, 'a'), (2, 'a'), (null, 'c'), (null, 'c')",
  );
  await expect(migrate(db, { steps: ADDING })).rejects.toThrow('share their item_id and name: 2/a (2 rows). Delete');
});

test("a step may not break the release before's inserts, nor take the name of a shop's own column", async () => {
  const { db } = await firstRelease();
  const steps = [{ table: 'tb_item', columns: { weight: required(bigint) } }];
  await expect(migrate(db, { steps })).rejects.toThrow('tb_item.weight needs a default');
  await run(db, 'alter table tb_item add stock int default 7');
  await expect(migrate(db, { steps: ALL })).rejects.toThrow(/Altering tb_item failed: Duplicate column name 'stock'/);
  expect(await run(db, 'select num, stock from tb_item where id = 9')).toEqual([{ num: 9, stock: 7 }]);
});

test('behind an open transaction it lets readers by, names the session, and goes on once that ends', async () => {
  const { db, migrator } = await firstRelease();
  const steps = ADDING.slice(2);
  const reasons = [];
  let migrating;
  await db.transaction().execute(async (blocker) => {
    const [{ id }] = await run(blocker, 'select connection_id() as id from tb_item limit 1');
    await expect(migrate(migrator, { steps, patienceMs: 0 })).rejects.toThrow(/Gave up: .* holds tb_item.*PROCESS/);

    migrating = migrate(db, { steps, onWait: (reason) => reasons.push(reason) });
    const waiting =
      "select 1 from information_schema.processlist where db = database() and state like 'Waiting for table%'";
    await expect.poll(() => run(db, waiting)).toHaveLength(1);
    expect(await run(db, 'select id from tb_item where id = 1')).toEqual([{ id: 1 }]);
    await expect
      .poll(() => reasons[0])
      .toMatch(new RegExp(`holds tb_item. Open now: connection ${id} \\(taotao@.* for \\d\\d? s`));
  });
  expect(await migrating).toContain('Altering tb_item');
});

test("a backfill leaves a shop's own ON UPDATE time alone", async () => {
  const { db } = await firstRelease();
  await run(db, "alter table tb_item add seen timestamp default '2020-01-01' on update current_timestamp");
  await migrate(db, { steps: ADDING.slice(2) });
  expect(await run(db, 'select distinct year(seen) as year from tb_item')).toEqual([{ year: 2020 }]);
});

test('one database does not wait for the migration of another', async () => {
  const { db, migrator } = await firstRelease();
  let waiting;
  await db.transaction().execute(async (blocker) => {
    await run(blocker, 'select 1 from tb_item limit 1');
    await new Promise((resolve) => {
      waiting = migrate(migrator, { steps: ADDING, onChange: resolve });
    });
    expect(await migrate(openDatabase(await createTestDatabase()))).toContain('Creating tb_item');
  });
  await waiting;
});
