import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createTestDatabase } from '@taotao/servers/testing';
import { sql } from 'kysely';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DatabaseUnavailableError, isDatabaseUnavailable, serverWatchOf, withTimeLimit } from '../index.ts';
import { openDatabase, run, urlOfAccount } from '../testing/open-database.ts';

let url;
beforeAll(async () => {
  url = await createTestDatabase();
});

const collect = async (rows) => {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
};

test("a server's run is the second of its start, for any account, however much it has been used", async () => {
  const db = openDatabase(url);
  const watch = serverWatchOf(
    openDatabase(await urlOfAccount(db, url, [['select', `${new URL(url).pathname.slice(1)}.*`]])),
  );
  const first = await watch.ask(true);
  const [{ Value: uptime }] = await run(db, 'do benchmark(1 << 24, uuid_short())', "show global status like 'Uptime'");
  expect(first.run).toBeCloseTo(Date.now() / 1000 - uptime, -1);
  expect([await watch.ask(true), await watch.ask(false)]).toEqual([first, first]);
});

describe('values', () => {
  test.each([
    ['+08:00', '2015-07-27 14:41:57'],
    ['-03:30', '2015-07-27 03:11:57'],
  ])('times are stored at %s, cut to the second, and read as epoch milliseconds', async (timeZone, stored) => {
    vi.stubEnv('TZ', 'America/New_York');
    onTestFinished(() => vi.unstubAllEnvs());
    const db = openDatabase(url, { timeZone, poolSize: 1 });
    await run(db, 'create temporary table t (time datetime)');
    await sql`insert into t values (${new Date(1437979317900)}), (null), ('0000-00-00'), ('2015-00-00')`.execute(db);

    const rows = await run(db, 'select time, concat(time) as text from t');
    expect(rows.map((row) => row.time)).toEqual([1437979317000, null, null, null]);
    expect(rows[0].text).toBe(stored);
    const [{ now, seconds }] = await run(db, 'select now() as now, unix_timestamp() as seconds');
    expect(now).toBe(seconds * 1000);
  });

  test('flags, counts and sums are numbers, and none is rounded', async () => {
    const db = openDatabase(url, { poolSize: 1 });
    await run(
      db,
      'create temporary table t (flag tinyint(1), big bigint)',
      'insert into t values (1, 9007199254740991)',
    );
    expect(await run(db, 'select flag, big from t')).toEqual([{ flag: 1, big: 2 ** 53 - 1 }]);
    expect(await run(db, 'select count(*) as n, sum(big) as sum from t')).toEqual([{ n: 1, sum: 2 ** 53 - 1 }]);
    await expect(run(db, 'select big + 2 as id from t')).rejects.toThrow('id holds 9007199254740993');
    await expect(run(db, 'select sum(big) + 2 as total from t')).rejects.toThrow('total holds 9007199254740993');
  });

  test('text stays text, and what does not fit is refused', async () => {
    const db = openDatabase(url, { poolSize: 1 });
    const text = "🍎𠮷\\'?\0";
    await run(db, 'create temporary table t (name varchar(6)) charset utf8mb4');
    await sql`insert into t values (${text})`.execute(db);
    const error = await sql`insert into t values (${`${text}x`})`.execute(db).catch((thrown) => thrown);
    expect(error.code).toBe('ER_DATA_TOO_LONG');
    expect(isDatabaseUnavailable(error)).toBe(false);
    expect(await run(db, 'select name from t')).toEqual([{ name: text }]);
    expect((await sql`select 1 from t where name = ${{ name: 1 }}`.execute(db)).rows).toEqual([]);
  });

  test('a wrong password is not taken for an outage', async () => {
    const wrong = Object.assign(new URL(url), { password: 'wrong' }).href;
    await expect(run(openDatabase(wrong), 'select 1')).rejects.toMatchObject({ code: 'ER_ACCESS_DENIED_ERROR' });
  });
});

test('a pool that can open no connection is still told of its server, by an open one', async () => {
  const root = openDatabase(url);
  const account = await urlOfAccount(root, url, [['select', `${new URL(url).pathname.slice(1)}.*`]]);
  const watch = serverWatchOf(openDatabase(account));
  const server = await watch.ask(false);
  await run(root, `alter user ${new URL(account).username} identified by 'rotated'`);
  expect(await watch.ask(true)).toEqual(server);
});

describe('limits', () => {
  test('a slow statement fails its transaction, which is rolled back, and the pool carries on', async () => {
    const db = openDatabase(url, { poolSize: 1 });
    await run(db, 'create table slow (id int)');
    const saving = db.transaction().execute(async (transaction) => {
      await run(transaction, 'insert into slow values (1)');
      await run(withTimeLimit(transaction, 100), 'select sleep(1)');
    });
    await expect(saving).rejects.toThrow('MySQL did not answer within 100 ms');
    expect(await run(db, 'select * from slow')).toEqual([]);
  });

  test('the server drops a statement that we gave up on', async () => {
    const db = openDatabase(url);
    const endless = "select benchmark(100000000000, sha2('abandoned', 256))";
    await expect(run(withTimeLimit(db, 100), endless)).rejects.toThrow(DatabaseUnavailableError);
    const running = "select id from information_schema.processlist where db = database() and info like 'select bench%'";
    await expect.poll(() => run(db, running)).toEqual([]);
  });
});

describe('streams', () => {
  const hundred = Array.from({ length: 100 }, (_, n) => `select ${n} as n`).join(' union all ');
  const numbers = (db) => db.selectFrom(sql.raw(`(${hundred})`).as('a'));
  /** Ten gigabytes, were it read to the end. */
  const endless = (db) =>
    numbers(db)
      .crossJoin(sql.raw(`(${hundred})`).as('b'))
      .select(sql`repeat('x', 1000000)`.as('text'));

  test('give every row, converted like any other', async () => {
    const time = sql`timestamp('1970-01-01 08:00:00') + interval n second`.as('time');
    const rows = await collect(numbers(openDatabase(url)).select(time).orderBy('n').stream(30));
    expect(rows).toEqual(Array.from({ length: 100 }, (_, n) => ({ time: n * 1000 })));
  });

  test('free their connection when left early', async () => {
    const db = openDatabase(url, { poolSize: 1 });
    for await (const _row of endless(db).stream(1)) break;
    expect(await run(db, 'select 1 as one')).toEqual([{ one: 1 }]);
  });

  test('fail, rather than end or hang, when the connection is lost or silent', async () => {
    const db = openDatabase(url, { poolSize: 1 });
    const [{ id }] = await run(db, 'select connection_id() as id');
    const rows = endless(db).stream(1);
    await rows.next();
    await run(openDatabase(url), `kill ${id}`);
    await expect(collect(rows)).rejects.toThrow(DatabaseUnavailableError);
    const silent = withTimeLimit(db, 100).selectNoFrom(sql`sleep(1)`.as('slept'));
    await expect(collect(silent.stream())).rejects.toThrow('within 100 ms');
  });
});

describe('connections that died unnoticed', () => {
  /** A pool of open connections to a host that has rebooted since: each is reset when it is next used. */
  async function poolAfterReboot(onUse = (socket) => socket.resetAndDestroy()) {
    const target = new URL(url);
    const sockets = [];
    const proxy = createServer((socket) => {
      const upstream = connect(Number(target.port), target.hostname);
      socket.on('error', () => {}).on('close', () => upstream.destroy());
      socket.pipe(upstream).pipe(socket);
      sockets.push(socket);
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    onTestFinished(() => void proxy.close());
    const db = openDatabase(Object.assign(new URL(url), { host: `127.0.0.1:${proxy.address().port}` }).href);
    await Promise.all([1, 2, 3].map(() => run(db, 'select 1')));
    for (const socket of sockets)
      socket
        .unpipe()
        .once('data', () => onUse(socket))
        .resume();
    return db;
  }

  test.each([
    ['a read', (db) => run(db, 'select 1 as one')],
    ['a transaction', (db) => db.transaction().execute((transaction) => run(transaction, 'select 1 as one'))],
    ['a stream', (db) => collect(db.selectNoFrom(sql`1`.as('one')).stream())],
  ])('do not fail %s', async (_name, read) => {
    expect(await read(await poolAfterReboot())).toEqual([{ one: 1 }]);
  });

  test('do not fail a write, which runs once', async () => {
    await expect(run(await poolAfterReboot(), 'create table once (id int)')).resolves.toEqual([]);
  });

  test('fail a statement that may not be repeated, and no second', async () => {
    const db = await poolAfterReboot();
    await expect(run(db, 'do 1')).rejects.toThrow(DatabaseUnavailableError);
    await expect(run(db, 'do 1')).resolves.toEqual([]);
  });

  test('do not fail a read or a write if they were dropped without a reset, and a slow read runs once', async () => {
    const readOrWrite = ['select 1', 'create table dropped (id int)'];
    await Promise.all([
      ...readOrWrite.map(async (statement) => run(await poolAfterReboot(() => {}), statement)),
      expect(run(openDatabase(url), 'set @kept = 1', 'select sleep(0.7) + @kept as kept')).resolves.toEqual([
        { kept: 1 },
      ]),
    ]);
  });
});
