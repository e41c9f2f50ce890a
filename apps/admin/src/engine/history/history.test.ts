import { beforeEach, describe, expect, it } from 'vitest';
import { items } from '../../features/items/item-entity.ts';
import { given, givenItemCategory, givenSlot, lastChangeId } from '../../testing/shop-rows.ts';
import { useTestAdmin } from '../../testing/test-admin.ts';
import { applyEdits } from '../writes/apply-edits.ts';
import { BATCH_ROWS } from '../writes/batches.ts';
import { newRow } from '../writes/create-rows.ts';
import { updateRows } from '../writes/update-rows.ts';
import { write } from '../writes/write.ts';

const admin = useTestAdmin();
let categoryId: number;
let cid: number;
beforeEach(async () => {
  [categoryId, cid] = [await givenSlot(admin), await givenItemCategory(admin)];
});

const content = (fields = {}) => given(admin, '/contents', { categoryId, title: 'First', ...fields });
const revisionsOf = async (entity, id) => (await admin.get(`/revisions?entity=${entity}&entityId=${id}`)).data.rows;
const undo = (changeId) => admin.post(`/changes/${changeId}/undo`);

it('tells who changed what and when, field by field', async () => {
  const { id } = await content();
  const start = Date.now();
  await admin.patch(`/contents/${id}`, { title: 'First', pic: '/a.png', status: 'draft' });
  const [update, creation] = await revisionsOf('content', id);
  expect(update).toMatchObject({
    actor: expect.stringContaining('tester'),
    action: 'update',
    kind: 'updated',
    label: 'First',
  });
  expect(update.createdAt).toBeGreaterThanOrEqual(start);
  expect(update.differences).toEqual([
    { field: 'pic', before: null, after: '/a.png' },
    { field: 'status', before: 'published', after: 'draft' },
  ]);
  expect(creation.kind).toBe('created');
  expect((await admin.get('/changes')).data.rows[0]).toMatchObject({
    id: update.changeId,
    rowCount: 1,
    entityId: id,
    label: 'First',
  });
  expect((await admin.get('/changes?actor=nobody')).data).toEqual({ total: 0, rows: [] });
});

describe('restore', () => {
  it('brings back the whole row as of a revision', async () => {
    const { id } = await content();
    for (const fields of [{ title: 'Second' }, { pic: '/a.png' }, { pic: '/b.png', title: 'Third' }])
      await admin.patch(`/contents/${id}`, fields);
    const second = (await revisionsOf('content', id))[2];
    const restore = (body) => admin.post(`/revisions/${second.id}/restore`, body);
    admin.rest.takeSyncs();
    expect((await restore({ version: 3 })).status).toBe(409);
    expect((await restore({})).data).toMatchObject({ title: 'Second', pic: null, version: 5 });
    expect(admin.rest.takeSyncs()).toEqual([[`content:${categoryId}`]]);
    expect((await restore({ side: 'before' })).data).toMatchObject({ title: 'First', pic: null });
  });

  it('brings back a deleted row under its id, exactly, and only into a slot that exists', async () => {
    const adopted = {
      category_id: categoryId,
      content: '<marquee>old</marquee>',
      created: new Date(1_437_979_317_000),
    };
    const { insertId } = await admin.db.insertInto('tb_content').values(adopted).executeTakeFirstOrThrow();
    const { data } = await admin.delete(`/contents/${insertId}`);
    const [deletion] = await revisionsOf('content', data.id);
    const restore = () => admin.post(`/revisions/${deletion.id}/restore`);
    await admin.delete(`/content-categories/${categoryId}`);
    expect((await restore()).data).toMatchObject({ code: 'category-deleted', field: 'categoryId' });
    await undo(await lastChangeId(admin));
    expect((await Promise.all([restore(), restore()])).map(({ status }) => status)).toContain(200);
    expect((await admin.get(`/contents/${data.id}`)).data).toEqual({
      ...data,
      version: 2,
      updated: expect.any(Number),
    });
  });

  it('revives a deleted item with the details that it had', async () => {
    const { id } = await given(admin, '/items', { cid, title: 'Phone', price: 1, status: 2, itemDesc: 'Text' });
    await admin.delete(`/items/${id}`);
    await admin.patch(`/items/${id}`, { itemDesc: null });
    const deletion = (await revisionsOf('item', id))[1];
    expect(deletion.kind).toBe('deleted');
    await admin.post(`/revisions/${deletion.id}/restore`);
    expect((await admin.get(`/items/${id}`)).data).toMatchObject({ status: 2, itemDesc: 'Text' });
  });

  it('does not close a loop in a tree', async () => {
    const child = await givenItemCategory(admin, cid);
    await admin.patch(`/item-categories/${child}`, { parentId: 0 });
    await admin.patch(`/item-categories/${cid}`, { parentId: child });
    const creation = (await revisionsOf('item-category', child)).at(-1);
    expect((await admin.post(`/revisions/${creation.id}/restore`, { include: ['place'] })).data).toEqual({
      code: 'category-loop',
      field: 'parentId',
    });
  });
});

describe('undo', () => {
  it('keeps later edits of other fields, and refuses to overwrite one of the same field', async () => {
    const { id } = await content();
    await admin.patch(`/contents/${id}`, { title: 'Second' });
    const retitling = await lastChangeId(admin);
    await admin.patch(`/contents/${id}`, { title: 'Third' });
    const conflict = { entity: 'content', entityId: id, label: 'Second', fields: ['title'] };
    expect(await undo(retitling)).toMatchObject({ status: 409, data: [conflict] });
    await undo(await lastChangeId(admin));
    await admin.patch(`/contents/${id}`, { pic: '/a.png' });
    expect((await undo(retitling)).data).toEqual({ changed: 1 });
    expect((await undo(retitling)).data).toEqual({ changed: 0 });
    expect((await admin.get(`/contents/${id}`)).data).toMatchObject({ title: 'First', pic: '/a.png' });
  });

  it('takes back a creation, and can itself be undone', async () => {
    const { id } = await content();
    await undo(await lastChangeId(admin));
    expect((await admin.get(`/contents/${id}`)).status).toBe(404);
    await undo(await lastChangeId(admin));
    expect((await admin.get(`/contents/${id}`)).data).toMatchObject({ title: 'First', version: 2 });
    expect((await undo(987_654)).status).toBe(404);
  });

  it('takes back a change of many batches as a whole, with one sync', async () => {
    const count = BATCH_ROWS + 20;
    const outbox = { goLive: async () => ({ live: true }) };
    const inBulk = (work) =>
      write(
        { db: admin.db, outbox, rest: {} },
        { actor: 'importer', address: null, requestId: 'r' },
        { action: 'import' },
        work,
      );
    const inputs = Array.from({ length: count }, (_, price) => ({ cid, title: 'Bulk', price }));
    const { data: rows } = await inBulk(async (change) => {
      const edits = inputs.map((input) => ({ before: null, after: newRow(change, items, input) }));
      await applyEdits(change, items, edits);
      return edits.map(({ after }) => after);
    });
    const creation = await lastChangeId(admin);
    const reprice = (by) => rows.map(({ id, price }) => ({ id, fields: { price: price + by } }));
    await inBulk(
      async (change) =>
        (await updateRows(change, items, reprice(1))) + (await updateRows(change, items, reprice(2).slice(-5))),
    );
    const [repricing] = (await admin.get('/changes')).data.rows;
    expect(repricing.rowCount).toBe(count + 5);
    const prices = async () =>
      (await admin.db.selectFrom('tb_item').select('price').where('cid', '=', cid).orderBy('id').execute()).map(
        ({ price }) => price,
      );

    // The first row is in the last batch to be undone.
    await admin.patch(`/items/${rows[0].id}`, { price: 77 });
    const edited = await prices();
    expect((await undo(repricing.id)).status).toBe(409);
    expect(await prices()).toEqual(edited);

    await undo(await lastChangeId(admin));
    admin.rest.takeSyncs();
    expect((await undo(repricing.id)).live).toBe(true);
    expect(await prices()).toEqual(inputs.map(({ price }) => price));
    expect(admin.rest.takeSyncs()).toEqual([['item', ...[0, cid, 'all'].map((id) => `item-list:${id}:price`)]]);
    await undo(creation);
    expect((await admin.get(`/items?cid=${cid}&status=3`)).data.total).toBe(count);
  });
});

it("takes back no part of a later release's save that also changed an unknown entity", async () => {
  const { id } = await content();
  await admin.patch(`/contents/${id}`, { title: 'Second' });
  const change_id = await lastChangeId(admin);
  const brand = { change_id, entity: 'brand', entity_id: 1, before_json: '{"name":"A"}', after_json: '{"name":"B"}' };
  const { insertId } = await admin.db.insertInto('tt_revision').values(brand).executeTakeFirstOrThrow();
  const refusal = { status: 400, msg: expect.stringContaining('later release') };
  expect(await undo(change_id)).toMatchObject(refusal);
  expect(await admin.post(`/revisions/${insertId}/restore`, {})).toMatchObject(refusal);
  expect((await admin.get(`/contents/${id}`)).data.title).toBe('Second');
});

describe('a deleted row whose category does not exist', () => {
  it('comes back as a content, by undo or by restore', async () => {
    const { id } = await content();
    await admin.db.deleteFrom('tb_content_category').where('id', '=', categoryId).execute();
    await admin.delete(`/contents/${id}`);
    expect((await undo(await lastChangeId(admin))).status).toBe(200);
    await admin.delete(`/contents/${id}`);
    const [deletion] = await revisionsOf('content', id);
    expect((await admin.post(`/revisions/${deletion.id}/restore`, {})).status).toBe(200);
    expect((await admin.get(`/contents/${id}`)).data).toMatchObject({ categoryId, title: 'First' });
    expect((await admin.post('/contents', { categoryId })).status).toBe(400);
  });

  it('goes back on sale as an item, which it cannot in a deleted category', async () => {
    const { id } = await given(admin, '/items', { cid, title: 'Phone', price: 1 });
    await admin.delete(`/items/${id}`);
    await admin.delete(`/item-categories/${cid}`);
    expect(await admin.patch(`/items/${id}`, { status: 1 })).toMatchObject({ status: 400, data: { field: 'cid' } });
    await admin.db.deleteFrom('tb_item_cat').where('id', '=', cid).execute();
    expect((await admin.patch(`/items/${id}`, { status: 1 })).data).toMatchObject({ cid, status: 1 });
  });
});
