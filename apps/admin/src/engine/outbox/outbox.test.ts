import { area } from '@taotao/model';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { given, givenSlot } from '../../testing/shop-rows.ts';
import { startTestAdmin, useTestAdmin } from '../../testing/test-admin.ts';
import { createRow } from '../writes/create-rows.ts';
import { updateRow } from '../writes/update-rows.ts';
import { write } from '../writes/write.ts';
import { OUTBOX_BATCH } from './outbox.ts';

const admin = useTestAdmin({ SYNC_TIMEOUT_MS: '500' });
const pending = async () => (await admin.get('/cache/pending')).data;
const untilAllLive = () => expect.poll(pending).toMatchObject({ count: 0, oldestId: null, cause: null });
const storeEntries = (count, prefixOf) =>
  admin.db
    .insertInto('tt_outbox')
    .values(
      Array.from({ length: count }, (_, index) => ({
        prefixes: `["${prefixOf(index)}"]`,
        request_id: 'lost',
        created_at: 1,
      })),
    )
    .execute();

let categoryId: number;
beforeEach(async () => {
  categoryId = await givenSlot(admin);
});
afterEach(async () => {
  Object.assign(admin.rest, { behaviour: 200, refuses: undefined });
  await untilAllLive();
});

it("sends the sync token and the save's request id", async () => {
  const headers = { ...admin.headers, 'x-request-id': 'save-1' };
  await admin.app.inject({ method: 'POST', url: '/api/contents', headers, payload: { categoryId } });
  expect(admin.rest.requests.at(-1)).toMatchObject({
    url: '/rest/cache/sync',
    headers: { authorization: 'Bearer test-sync-token', 'x-request-id': 'save-1' },
  });
  expect(admin.logs.at(-1)).toContain('"requestId":"save-1"');
});

it('logs the other request ids of a relayed batch', async () => {
  const entries = ['one', 'two', 'three'].map((id) => ({ prefixes: '["area"]', request_id: id, created_at: 1 }));
  await admin.db.insertInto('tt_outbox').values(entries).execute();
  await untilAllLive();
  expect(admin.logs.join('')).toContain('"requestId":"one","otherRequestIds":["two","three"]');
});

it.each([
  ['hang-up', 'rest-unreachable'],
  ['silent', 'rest-unreachable'],
  [401, 'token-refused'],
  [503, 'redis-down'],
  [404, 'rest-error'],
  [400, 'rest-error'],
] as const)('stores a save while rest is %s, names the cause and delivers it afterwards', async (behaviour, cause) => {
  admin.rest.behaviour = behaviour;
  const saved = await admin.post('/contents', { categoryId });
  expect(saved).toMatchObject({ status: 200, live: false });
  const prefixes = [`content:${categoryId}`];
  expect(await pending()).toMatchObject({
    count: 1,
    oldestId: saved.pendingId,
    since: expect.any(Number),
    cause,
    rows: [{ prefixes }],
  });
  admin.rest.behaviour = 200;
  await untilAllLive();
  expect(admin.rest.takeSyncs()).toEqual([prefixes]);
});

it('does not call a save live while an earlier one waits, even if it changes nothing', async () => {
  const { id } = await given(admin, '/contents', { categoryId });
  admin.rest.behaviour = 503;
  const { pendingId } = await admin.patch(`/contents/${id}`, { status: 'draft' });
  expect(await admin.patch(`/contents/${id}`, { status: 'draft' })).toMatchObject({ live: false, pendingId });
  expect(await admin.patch(`/contents/${id}`, { title: 'A draft now' })).toMatchObject({ live: false, pendingId });
});

it('delivers what another process left before it calls a later save live', async () => {
  await storeEntries(1, () => 'content:1000');
  expect((await admin.post('/contents', { categoryId })).live).toBe(true);
  expect(admin.rest.takeSyncs().flat().sort()).toEqual(['content:1000', `content:${categoryId}`].sort());
});

it('relays many entries in one sync, and a backlog by invalidating everything', async () => {
  await storeEntries(300, (index) => (index % 10 === 0 ? 'area' : `item:${index}`));
  await untilAllLive();
  expect(admin.rest.takeSyncs()).toEqual([['area', 'item']]);
  await storeEntries(OUTBOX_BATCH * 3, (index) => `content:${index}`);
  await untilAllLive();
  expect(admin.rest.takeSyncs()).toEqual([['content'], ['']]);
});

it('widens only the prefixes that rest refuses, so that this save and later ones go live', async () => {
  admin.rest.refuses = /:-/;
  const { insertId } = await admin.db.insertInto('tb_content').values({ category_id: -1 }).executeTakeFirstOrThrow();
  expect((await admin.delete(`/contents/${insertId}`)).live).toBe(true);
  expect(admin.rest.takeSyncs()).toEqual([['content']]);

  await storeEntries(2, (index) => ['content:-1', 'item:7'][index]);
  await untilAllLive();
  expect(admin.rest.takeSyncs().sort()).toEqual([['content'], ['item:7']]);
  expect((await admin.post('/contents', { categoryId })).live).toBe(true);
});

it('invalidates everything for a root that rest does not know', async () => {
  admin.rest.refuses = /^shelf/;
  await storeEntries(1, () => 'shelf:1');
  await untilAllLive();
  expect(admin.rest.takeSyncs()).toEqual([['']]);
});

it.each(['["content:1', '{}', '[7]', 'null', ''])('invalidates everything for the entry %j', async (prefixes) => {
  admin.rest.behaviour = 503;
  await admin.db.insertInto('tt_outbox').values({ prefixes, request_id: 'garbled', created_at: 1 }).execute();
  expect((await pending()).rows).toMatchObject([{ prefixes: [''] }]);
  admin.rest.behaviour = 200;
  expect((await admin.post('/contents', { categoryId })).live).toBe(true);
  expect(admin.rest.takeSyncs()).toContainEqual(['']);
});

it('lets another admin deliver what this one cannot', async () => {
  admin.rest.behaviour = 'hang-up';
  await admin.post('/contents', { categoryId });
  const other = await startTestAdmin({ DATABASE_URL: admin.settings.DATABASE_URL });
  await untilAllLive().finally(() => other.close());
  expect(other.rest.takeSyncs()).toEqual([[`content:${categoryId}`]]);
});

it('refreshes a slot or everything, without a history entry', async () => {
  const { total } = (await admin.get('/changes')).data;
  await admin.post('/cache/refresh', { categoryId });
  await admin.post('/cache/refresh');
  expect(admin.rest.takeSyncs()).toEqual([[`content:${categoryId}`], ['']]);
  expect((await admin.get('/changes')).data.total).toBe(total);
});

it('serves the depth, the age and the failures as metrics', async () => {
  admin.rest.behaviour = 401;
  await admin.post('/contents', { categoryId });
  const { body } = await admin.app.inject({ url: '/metrics', headers: { authorization: 'Bearer test-sync-token' } });
  expect(body).toMatch(/^taotao_outbox_depth 1$/m);
  expect(body).toMatch(/^taotao_outbox_age_seconds \d/m);
  expect(body).toMatch(/^taotao_sync_failures_total\{cause="token-refused"\} [1-9]/m);
  expect(body).toContain('route="/api/contents"');
  expect((await admin.app.inject({ url: '/metrics', headers: admin.headers })).statusCode).toBe(401);
});

const save = (work) =>
  write(
    { db: admin.db, rest: {}, outbox: { goLive: async () => ({ live: true }) } },
    { actor: 'direct', address: null, requestId: 'r' },
    { action: 'update' },
    work,
  );

it('keeps neither the row, its revision nor its outbox entry when a save fails', async () => {
  const failing = save(async (change) => {
    await createRow(change, area, { areaName: 'Lost' });
    throw new Error('half way');
  });
  await expect(failing).rejects.toThrow('half way');
  expect((await admin.get('/areas?search=Lost')).data.total).toBe(0);
  expect((await admin.get('/changes?actor=direct')).data.total).toBe(0);
  expect((await pending()).count).toBe(0);
});

it('runs a save again after a deadlock', async () => {
  const [a, b] = [await given(admin, '/areas', { areaName: 'a' }), await given(admin, '/areas', { areaName: 'b' })];
  let firstLocks = 0;
  const crossing = (first, second, priority) =>
    save(async (change) => {
      await updateRow(change, area, first.areaId, { priority });
      firstLocks++;
      await expect.poll(() => firstLocks).toBeGreaterThan(1);
      await updateRow(change, area, second.areaId, { priority });
    });
  await Promise.all([crossing(a, b, 1), crossing(b, a, 2)]);
  expect(firstLocks).toBe(3);
  expect((await admin.get('/changes?actor=direct')).data.rows).toMatchObject([{ rowCount: 2 }, { rowCount: 2 }]);
});
