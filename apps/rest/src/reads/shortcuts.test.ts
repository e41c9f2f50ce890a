import { sql } from 'kysely';
import { afterAll, expect, it } from 'vitest';
import { itemRow, openRest } from '../../test/open-rest.ts';

const { app, db, cache, get, sync, sourceOf, close } = await openRest();
afterAll(close);
const rows = [1, 2, 3, 4].map((id) => itemRow(id, { status: id === 3 ? 3 : 1 }));
await db.insertInto('tb_item').values(rows).execute();
await sql`update tb_item set price = 9007199254740993 where id = 4`.execute(db);
const base = await app.listen({ host: '127.0.0.1', port: 0 });

it('answers over a socket as it does through Fastify', async () => {
  const ids = ['1', '001', '3', '4', '5', '', '1/', '1?x=2', '1x2', '9007199254740993'];
  const paths = [
    ...ids.map((id) => `/item/info/${id}`),
    '/content/89',
    '/itemcat/all',
    '/area/list',
    '/area/list2',
    '/item/batch',
  ];
  for (const path of paths) {
    await get(path);
    const { statusCode, headers, body } = await get(path);
    const response = await fetch(`${base}/rest${path}`, { headers: { 'accept-encoding': 'identity' } });
    const { date, connection, ...expected } = headers;
    expect([response.status, await response.text()], path).toEqual([statusCode, body]);
    expect(Object.fromEntries(response.headers), path).toMatchObject(expected);
  }
});

it('reads once for an error, and does not route a plain read', async () => {
  const { reads } = cache.stats();
  expect((await fetch(`${base}/rest/item/info/4`)).status).toBe(500);
  expect(cache.stats().reads.failed).toBe(reads.failed + 1);
  expect(app.server.listeners('request')).not.toContain(app.routing);
});

it('loads the items of one turn together, and fails only the one that cannot be read', async () => {
  await sync('item');
  const before = cache.stats().loads.done;
  const answers = await Promise.all([1, 2, 3, 4, 5].map((id) => get(`/item/info/${id}`)));
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 500, 200]);
  expect(answers.map((answer) => answer.json().data?.id ?? null)).toEqual([1, 2, null, null, null]);
  expect(cache.stats().loads.done).toBe(before + 1);
  expect(await sourceOf('/item/info/3')).toBe('memory');
});
