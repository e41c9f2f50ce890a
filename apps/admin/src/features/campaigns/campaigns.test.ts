import { beforeEach, expect, it } from 'vitest';
import { given, givenItemCategory, givenSlot, lastChangeId } from '../../testing/shop-rows.ts';
import { useTestAdmin } from '../../testing/test-admin.ts';

const admin = useTestAdmin();
const startAt = Date.now() + 3_600_000;
const endAt = startAt + 3_600_000;
let banner: { id: number; categoryId: number };
let tile: { id: number; categoryId: number };
let id: number;
let path: string;

beforeEach(async () => {
  banner = await given(admin, '/contents', { categoryId: await givenSlot(admin), pic: '/a.png', endAt: 5000 });
  tile = await given(admin, '/contents', { categoryId: await givenSlot(admin), title: 'Tile', status: 'draft' });
  ({ id } = await given(admin, '/campaigns', { name: 'Sale', startAt, endAt, entryIds: [tile.id, banner.id] }));
  path = `/campaigns/${id}`;
});

const read = async (entry) => (await admin.get(`/contents/${entry.id}`)).data;
const entries = async () => (await admin.get(`/contents?campaignId=${id}`)).data.rows;
const undoLast = async () => admin.post(`/changes/${await lastChangeId(admin)}/undo`);

it('arms, moves and withdraws all its entries, each with one sync', async () => {
  const bothSlots = [[`content:${banner.categoryId}`, `content:${tile.categoryId}`].sort()];
  const both = (fields) => [fields, fields];
  expect(await entries()).toMatchObject(both({ status: 'draft', startAt, endAt }));

  expect(await admin.post(`${path}/arm`)).toMatchObject({ live: true, data: { armed: true, version: 2 } });
  expect(await entries()).toMatchObject(both({ status: 'published', startAt, endAt }));
  expect(admin.rest.takeSyncs()).toEqual(bothSlots);

  await admin.patch(path, { ...(await admin.get(path)).data, endAt: null });
  expect(await entries()).toMatchObject(both({ status: 'published', endAt: null }));
  expect(admin.rest.takeSyncs()).toEqual(bothSlots);

  await admin.patch(path, { name: 'Renamed' });
  expect((await admin.post(`${path}/withdraw?version=1`)).status).toBe(409);
  await admin.post(`${path}/withdraw`);
  expect(await entries()).toMatchObject(both({ status: 'draft' }));
  expect(admin.rest.takeSyncs()).toEqual(bothSlots);
});

it('does not let an entry be published or re-timed on its own, even by a restore', async () => {
  for (const fields of [{ status: 'published' }, { startAt: null }, { endAt: endAt + 1 }]) {
    expect((await admin.patch(`/contents/${banner.id}`, fields)).status).toBe(409);
  }
  expect((await admin.patch(`/contents/${banner.id}`, { ...(await read(banner)), title: 'New' })).status).toBe(200);
  const creation = (await admin.get(`/revisions?entity=content&entityId=${banner.id}`)).data.rows.at(-1);
  await admin.post(`/revisions/${creation.id}/restore`);
  expect(await read(banner)).toMatchObject({ title: null, status: 'draft', startAt, endAt, campaignId: id });
  expect((await admin.post(`/contents/${banner.id}/duplicate`)).data.campaignId).toBeNull();
});

it('makes a draft of an entry that leaves, or whose campaign is deleted', async () => {
  await admin.post(`${path}/arm`);
  await admin.patch(path, { entryIds: [banner.id] });
  expect(await read(tile)).toMatchObject({ status: 'draft', campaignId: null });
  await admin.delete(path);
  expect(await read(banner)).toMatchObject({ status: 'draft', campaignId: null });
  await undoLast();
  expect(await entries()).toMatchObject([{ id: banner.id, status: 'published' }]);
});

it('refuses entries that are unknown or taken, and a window that ends before it starts', async () => {
  expect(await admin.post('/campaigns', { name: 'x', entryIds: [987_654] })).toMatchObject({
    status: 400,
    data: { field: 'entryIds' },
  });
  expect(await admin.post('/campaigns', { name: 'x', entryIds: [tile.id] })).toMatchObject({
    status: 409,
    data: { field: 'entryIds' },
  });
  expect((await admin.patch(path, { endAt: startAt })).msg).toBe('endAt must be after startAt');
});

it('gives entries their own timing back when its creation is undone, and takes it again on a redo', async () => {
  await undoLast();
  expect(await read(banner)).toMatchObject({ status: 'published', startAt: null, endAt: 5000, campaignId: null });
  await undoLast();
  expect(await read(banner)).toMatchObject({ status: 'draft', startAt, endAt, campaignId: id });
});

it('does not undo a removal over timing that the entry was given since', async () => {
  await admin.patch(path, { entryIds: [] });
  const removal = await lastChangeId(admin);
  await admin.patch(`/contents/${tile.id}`, { startAt: null });
  expect(await admin.post(`/changes/${removal}/undo`)).toMatchObject({
    status: 409,
    data: [{ entityId: tile.id, fields: ['startAt'] }],
  });
});

it("restores a deleted entry with the campaign's present timing", async () => {
  await admin.post(`${path}/arm`);
  await admin.delete(`/contents/${tile.id}`);
  const deletion = await lastChangeId(admin);
  await admin.post(`${path}/withdraw`);
  await admin.post(`/changes/${deletion}/undo`);
  expect(await read(tile)).toMatchObject({ status: 'draft', campaignId: id });
});

it('warns of a missing image and of a slot left empty', async () => {
  await given(admin, '/contents', { categoryId: banner.categoryId });
  await given(admin, '/contents', { categoryId: tile.categoryId, endAt: startAt });
  const warnings = async (plan?) => (await admin.post(`${path}/warnings`, plan)).data;
  const emptyFrom = (from) => ({ code: 'slot-empty', categoryId: tile.categoryId, from, until: null });
  const missingImage = { code: 'missing-image', categoryId: tile.categoryId, contentId: tile.id, title: 'Tile' };
  expect(await warnings()).toEqual([missingImage, emptyFrom(endAt)]);
  expect(await warnings({ endAt: null })).toEqual([missingImage]);
  expect(await warnings({ armed: false })).toEqual([emptyFrom(startAt)]);
  expect(await warnings({ startAt: 1, endAt: 2 })).toContainEqual({ code: 'already-ended' });

  const item = await given(admin, '/items', { title: 'Tea', price: 1, cid: await givenItemCategory(admin) });
  await admin.patch(`/contents/${tile.id}`, { itemId: item.id });
  expect(await warnings({ endAt: null })).toEqual([]);
  await admin.patch(`/items/${item.id}`, { status: 2 });
  expect(await warnings({ endAt: null })).toEqual([{ ...missingImage, code: 'entry-off-sale' }]);
});
