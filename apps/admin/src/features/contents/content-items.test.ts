import { sql } from 'kysely';
import { beforeEach, expect, it } from 'vitest';
import { given, givenItemCategory, givenSlot, lastChangeId } from '../../testing/shop-rows.ts';
import { useTestAdmin } from '../../testing/test-admin.ts';

const admin = useTestAdmin();
let categoryId: number;
let itemId: number;

beforeEach(async () => {
  categoryId = await givenSlot(admin);
  itemId = (await given(admin, '/items', { title: 'Green tea', price: 1999, cid: await givenItemCategory(admin) })).id;
});

const undo = async (changeId?) => admin.post(`/changes/${changeId ?? (await lastChangeId(admin))}/undo`);

it("gives an entry its item's title, and asks for no image of its own", async () => {
  const entry = await given(admin, '/contents', { categoryId, itemId });
  expect(entry).toMatchObject({ itemId, itemTitle: 'Green tea' });
  await admin.patch(`/items/${itemId}`, { title: 'Black tea' });
  expect((await admin.get(`/contents?categoryId=${categoryId}`)).data.rows).toMatchObject([{ itemTitle: 'Black tea' }]);
  const campaign = await given(admin, '/campaigns', { name: 'Sale', entryIds: [entry.id] });
  expect((await admin.post(`/campaigns/${campaign.id}/warnings`)).data).toEqual([]);
  expect((await admin.patch(`/contents/${entry.id}`, { itemId: null })).data).toMatchObject({ itemTitle: null });
});

it('checks the item only when a request changes it', async () => {
  const entry = await given(admin, '/contents', { categoryId, itemId });
  const path = `/contents/${entry.id}`;
  await admin.delete(`/items/${itemId}`);
  expect((await admin.patch(path, { itemId: 7 })).data).toEqual({ code: 'item-missing', field: 'itemId', id: 7 });
  expect((await admin.post('/contents', { categoryId, itemId })).data).toMatchObject({ code: 'item-deleted' });
  expect((await admin.patch(path, { ...entry, title: 'New' })).status).toBe(200);
  expect((await admin.post(`${path}/duplicate`)).data).toMatchObject({ itemId });
  await admin.patch(path, { itemId: null });
  await undo();
  expect((await admin.get(path)).data).toMatchObject({ itemId, itemTitle: 'Green tea' });
});

it('takes a revision from before entries had items as one without an item', async () => {
  const path = `/contents/${(await given(admin, '/contents', { categoryId })).id}`;
  const creation = await lastChangeId(admin);
  await admin.delete(path);
  const deletion = await lastChangeId(admin);
  const without = (column) => sql`json_remove(${sql.ref(column)}, '$.itemId', '$.itemTitle')`;
  const old = { before_json: without('before_json'), after_json: without('after_json') };
  await admin.db.updateTable('tt_revision').set(old).where('change_id', '>=', creation).execute();

  await undo(deletion);
  expect((await admin.get(path)).data).toMatchObject({ itemId: null, itemTitle: null });
  await admin.patch(path, { itemId });
  expect((await undo(creation)).data).toMatchObject([{ fields: ['itemId'] }]);
  const [revision] = (await admin.get(`/revisions?changeId=${creation}`)).data.rows;
  expect((await admin.post(`/revisions/${revision.id}/restore`)).data).toMatchObject({ itemId: null, itemTitle: null });
});
