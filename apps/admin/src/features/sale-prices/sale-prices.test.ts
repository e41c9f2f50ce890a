import { MAX_SALE_PRICES } from '@taotao/model';
import { sql } from 'kysely';
import { beforeEach, describe, expect, it } from 'vitest';
import { given, givenItemCategory, lastChangeId } from '../../testing/shop-rows.ts';
import { useTestAdmin } from '../../testing/test-admin.ts';

const admin = useTestAdmin();
const HOUR = 3_600_000;
const startAt = Date.now() + HOUR;
const endAt = startAt + HOUR;
let cid: number;
let tea: number;
let cup: number;
let id: number;
let path: string;

const givenItem = async (title, price, more = {}) => (await given(admin, '/items', { title, price, cid, ...more })).id;
const givenCampaign = async (name, more = {}) =>
  (await given(admin, '/campaigns', { name, startAt, endAt, ...more })).id;
const bodyOf = (prices) => ({ prices: Object.entries(prices).map(([itemId, price]) => ({ itemId: +itemId, price })) });
const set = (prices, campaignId = id) => admin.post(`/campaigns/${campaignId}/prices`, bodyOf(prices));
const rows = () => admin.db.selectFrom('tt_sale_price').selectAll().where('campaign_id', '=', id).execute();
const stored = async () => Object.fromEntries((await rows()).map((row) => [row.item_id, row.price]));
const timings = async () => [...new Set((await rows()).map((row) => `${row.armed} ${row.start_at} ${row.end_at}`))];
const listed = async (query) => (await admin.get(`${path}/prices?${query}`)).data.rows.map((row) => row.itemId);
const undo = async (changeId?) => admin.post(`/changes/${changeId ?? (await lastChangeId(admin))}/undo`);
const revisionsOfLast = async () => (await admin.get(`/revisions?changeId=${await lastChangeId(admin)}`)).data.rows;
const syncOf = (...itemIds) => [['item-list:sales', ...itemIds.map((itemId) => `item:${itemId}`)]];

beforeEach(async () => {
  cid = await givenItemCategory(admin);
  tea = await givenItem('Green tea', 1999);
  cup = await givenItem('Blue cup', 500);
  id = await givenCampaign('Sale');
  path = `/campaigns/${id}`;
});

describe('setting prices', () => {
  it('adds, changes and removes, and tells rest nothing until the campaign is armed', async () => {
    expect((await set({ [tea]: 1500, [cup]: 400 })).data).toMatchObject({ added: 2, priceCount: 2 });
    expect((await set({ [tea]: 1400, [cup]: null })).data).toEqual({
      changed: 2,
      added: 0,
      updated: 1,
      removed: 1,
      priceCount: 1,
    });
    expect((await set({ [tea]: 1400, [cup]: null })).data.changed).toBe(0);
    expect(await stored()).toEqual({ [tea]: 1400 });
    expect((await admin.get('/campaigns?rows=1')).data.rows).toMatchObject([{ id, priceCount: 1, version: 1 }]);
    expect(admin.rest.takeSyncs()).toEqual([]);

    await given(admin, `${path}/arm`, {});
    await set({ [cup]: 300 });
    expect(admin.rest.takeSyncs()).toEqual(syncOf(cup));
    expect(await timings()).toEqual([`1 ${startAt} ${endAt}`]);
    expect((await admin.get(`/items/${cup}`)).data).toMatchObject({ price: 500, version: 1 });
  });

  it('refuses all of a request for one bad entry, and says which', async () => {
    await admin.delete(`/items/${cup}`);
    const refusalOf = async (entry) =>
      (await admin.post(`${path}/prices`, { prices: [{ itemId: tea, price: 1 }, entry] })).data;
    const field = 'prices.1.itemId';
    expect(await refusalOf({ itemId: 7, price: 1 })).toEqual({ code: 'item-missing', field, id: 7 });
    expect(await refusalOf({ itemId: 7, price: null })).toEqual({ code: 'item-missing', field, id: 7 });
    expect(await refusalOf({ itemId: cup, price: 1 })).toEqual({
      code: 'item-deleted',
      field,
      id: cup,
      name: 'Blue cup',
    });
    expect(await refusalOf({ itemId: tea, price: null })).toEqual({ code: 'item-repeated', field, id: tea });
    for (const price of [-1, 9.9, '', '990', false, undefined]) {
      expect(await refusalOf({ itemId: cup, price })).toMatchObject({ field: 'prices.1.price' });
    }
    expect((await set({ [tea]: 1 }, 999_999)).status).toBe(404);
    expect(await stored()).toEqual({});
  });

  it('lists and removes the prices of items that are deleted or gone', async () => {
    await set({ [tea]: 1500, [cup]: 400 });
    await admin.delete(`/items/${tea}`);
    await admin.db.deleteFrom('tb_item').where('id', '=', cup).execute();
    expect((await admin.get(`${path}/prices`)).data.rows).toMatchObject([
      { title: 'Green tea', listPrice: 1999, status: 3, warnings: ['item-off-sale'] },
      { title: null, listPrice: null, status: 3, warnings: ['item-off-sale'] },
    ]);
    expect((await set({ [tea]: null, [cup]: null })).data.removed).toBe(2);
  });

  it('gives a repeat with the same Idempotency-Key the first answer', async () => {
    const headers = { ...admin.headers, 'idempotency-key': `prices-${id}` };
    const send = async () =>
      (
        await admin.app.inject({ method: 'POST', url: `/api${path}/prices`, headers, payload: bodyOf({ [tea]: 1500 }) })
      ).json();
    const first = await send();
    await set({ [tea]: 1400 });
    expect((await send()).data).toEqual(first.data);
    expect(await stored()).toEqual({ [tea]: 1400 });
  });

  it('takes a body of the most prices, even indented, and no more', async () => {
    const headers = { ...admin.headers, 'content-type': 'application/json' };
    const codeFor = async (length) => {
      const prices = Array.from({ length }, (_, index) => ({
        itemId: Number.MAX_SAFE_INTEGER - index,
        price: 99_999_999,
      }));
      const payload = JSON.stringify({ prices }, null, 4);
      return (await admin.app.inject({ method: 'POST', url: `/api${path}/prices`, headers, payload })).json().code;
    };
    expect(await codeFor(MAX_SALE_PRICES)).toBe('item-missing');
    expect(await codeFor(MAX_SALE_PRICES + 1)).toBe('too-many');
  });

  it('keeps to the most prices under concurrent saves, a swap and an undo', async () => {
    const digits = sql.raw(`(${Array.from({ length: 250 }, (_, n) => `select ${n} as n`).join(' union all ')})`);
    await sql`insert into tt_sale_price (campaign_id, item_id, price)
      select ${id}, a.n * 250 + b.n, 1 from ${digits} a, ${digits} b where a.n * 250 + b.n < ${MAX_SALE_PRICES - 1}`.execute(
      admin.db,
    );
    const answers = await Promise.all([set({ [tea]: 1 }), set({ [cup]: 1 })]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const refusal = { code: 'too-many-prices', maximum: MAX_SALE_PRICES, count: MAX_SALE_PRICES + 1 };
    expect(answers.map(({ data }) => data)).toContainEqual(refusal);

    const [winner, loser] = answers[0].status === 200 ? [tea, cup] : [cup, tea];
    expect((await set({ [loser]: 1, [winner]: null })).data.priceCount).toBe(MAX_SALE_PRICES);
    expect((await undo()).status).toBe(200);
    await set({ 0: null });
    const removal = await lastChangeId(admin);
    await set({ [loser]: 1 });
    expect((await undo(removal)).data).toEqual(refusal);

    await admin.post(`${path}/arm`);
    expect(admin.rest.takeSyncs()).toEqual([['item', 'item-list:sales']]);
  });

  it('removes those picked, those that match, or all but some', async () => {
    const pot = await givenItem('Tea pot', 900);
    const remove = async (body) => (await admin.post(`${path}/prices/delete`, body)).data;
    await set({ [tea]: 1500, [cup]: 0, [pot]: 800 });
    expect(await remove({})).toMatchObject({ code: 'required' });
    expect(await remove({ ids: [] })).toMatchObject({ removed: 0 });
    for (const [body, left] of [
      [{ ids: [tea, 7] }, [cup, pot]],
      [{ filter: { search: 'TEA' } }, [cup]],
      [{ filter: { warning: 'zero-price' } }, [tea, pot]],
      [{ filter: {}, except: [pot] }, [pot]],
    ]) {
      await remove(body);
      expect(await listed('')).toEqual(left);
      await undo();
    }
    expect(await listed('rows=2&page=2')).toEqual([pot]);
    expect(await listed(`search=${cup}`)).toEqual([cup]);
  });
});

describe('rules', () => {
  const apply = async (rule) => (await admin.post(`${path}/prices/rule`, rule)).data;
  const preview = async (rule) => (await admin.post(`${path}/prices/rule/preview`, rule)).data;

  it('works a discount out exactly, for a category and those below it', async () => {
    const parent = await givenItemCategory(admin);
    cid = await givenItemCategory(admin, parent);
    // 100 * 0.57 is 56.99999999999999 in floating point.
    const expected = [
      [100, 57],
      [1999, 1139],
      [1, 1],
      [0, 0],
      [Number.MAX_SAFE_INTEGER, 5_134_103_575_202_364],
    ];
    const prices = {};
    for (const [listPrice, price] of expected) prices[await givenItem('Thing', listPrice)] = price;
    await givenItem('Deleted', 100, { status: 3 });
    expect(await apply({ filter: { cid: parent }, percentOfList: 57 })).toMatchObject({ added: 5 });
    expect(await stored()).toEqual(prices);
  });

  it('shows the outcome first, and never goes below 0 unasked', async () => {
    await set({ [tea]: 1500 });
    const rule = { ids: [tea, cup], amountOff: 1500 };
    expect(await preview(rule)).toMatchObject({
      matched: 2,
      updated: 1,
      rows: [{ itemId: tea, title: 'Green tea', listPrice: 1999, oldPrice: 1500, price: 499 }],
      tooCheap: { count: 1, examples: [{ itemId: cup, listPrice: 500 }] },
      warnings: [{ code: 'deep-discount', count: 1 }],
    });
    expect(await apply(rule)).toMatchObject({ code: 'price-below-zero', id: cup, name: 'Blue cup', count: 1 });
    expect(await stored()).toEqual({ [tea]: 1500 });
    await apply({ ...rule, skipTooCheap: true });
    expect(await stored()).toEqual({ [tea]: 499 });
    await apply({ filter: { cid }, price: 0, keepExisting: true });
    expect(await stored()).toEqual({ [tea]: 499, [cup]: 0 });
  });

  it('takes the prices that the campaign has, but for those of deleted items', async () => {
    const [gone] = [await givenItem('Gone', 900), await givenItem('Not in it', 900)];
    await set({ [tea]: 1500, [cup]: 400, [gone]: 700 });
    await admin.delete(`/items/${gone}`);
    await apply({ priced: { filter: {}, except: [cup] }, amountOff: 100 });
    expect(await stored()).toEqual({ [tea]: 1899, [cup]: 400, [gone]: 700 });
    expect(await apply({ priced: { ids: [tea] }, ids: [cup], price: 1 })).toMatchObject({ field: 'priced' });
  });

  it('needs items that exist, and exactly one way to price them', async () => {
    expect(await apply({ ids: [tea] })).toMatchObject({ code: 'invalid' });
    expect(await apply({ ids: [tea], price: 1, amountOff: 1 })).toMatchObject({ code: 'invalid' });
    expect(await apply({ ids: [tea], percentOfList: 0.8 })).toMatchObject({ field: 'percentOfList' });
    expect(await apply({ price: 1 })).toMatchObject({ code: 'required' });
    expect(await apply({ ids: [7], price: 1 })).toEqual({ code: 'item-missing', field: 'ids', id: 7 });
  });
});

describe('the campaign', () => {
  beforeEach(() => set({ [tea]: 1500, [cup]: 400 }));

  it('arms, moves and withdraws its prices in one revision, which an undo takes back', async () => {
    await admin.patch(path, { startAt: null });
    expect(admin.rest.takeSyncs()).toEqual([]);
    for (const [act, timing] of [
      [() => admin.post(`${path}/arm`), `1 null ${endAt}`],
      [() => admin.patch(path, { endAt: null }), '1 null null'],
      [() => admin.post(`${path}/withdraw`), '0 null null'],
      [() => undo(), '1 null null'],
    ]) {
      await act();
      expect(await timings()).toEqual([timing]);
      expect(admin.rest.takeSyncs()).toEqual(syncOf(tea, cup));
      expect(await revisionsOfLast()).toMatchObject([{ entity: 'campaign' }]);
    }
    await admin.patch(path, { name: 'Renamed' });
    await admin.post(`/campaigns/${await givenCampaign('No prices')}/arm`);
    expect(admin.rest.takeSyncs()).toEqual([]);
  });

  it('leaves no price with another timing than its own, whatever races with arming', async () => {
    for (let round = 0; round < 10; round++) {
      await set({ [tea]: null, [cup]: null });
      const removal = await lastChangeId(admin);
      const added = await givenItem('New', 100);
      const switching = admin.post(`${path}/${round % 2 ? 'withdraw' : 'arm'}`);
      const answers = await Promise.all([undo(removal), set({ [added]: 50 }), switching]);
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
      expect(await timings()).toEqual([`${1 - (round % 2)} ${startAt} ${endAt}`]);
    }
  });

  it.each(['undo', 'restore'])('takes its prices along when deleted, and brings them back by %s', async (way) => {
    await set({ [await givenItem('Removed before', 100)]: 50 });
    await undo();
    await given(admin, `${path}/arm`, {});
    await admin.delete(path);
    expect(await stored()).toEqual({});
    expect(admin.rest.takeSyncs()).toEqual(syncOf(tea, cup));

    const [ofCup, , ofCampaign] = await revisionsOfLast();
    expect(ofCup).toMatchObject({ label: 'Blue cup · Sale', kind: 'deleted' });
    expect((await admin.post(`/revisions/${ofCup.id}/restore`)).data).toMatchObject({
      code: 'campaign-deleted',
      name: 'Sale',
    });
    await (way === 'undo' ? undo() : admin.post(`/revisions/${ofCampaign.id}/restore`));
    expect(await stored()).toEqual({ [tea]: 1500, [cup]: 400 });
    expect(await timings()).toEqual([`1 ${startAt} ${endAt}`]);
    expect(admin.rest.takeSyncs()).toEqual(syncOf(tea, cup));
    expect((await undo()).data.changed).toBe(3);
    expect(await stored()).toEqual({});
  });

  it('cannot have its creation undone while it has prices', async () => {
    const [creation] = (await admin.get(`/revisions?entity=campaign&entityId=${id}`)).data.rows;
    expect((await undo(creation.changeId)).data).toMatchObject([{ entityId: id, fields: ['priceCount'] }]);
    await undo();
    expect((await undo(creation.changeId)).status).toBe(200);
  });

  it('has a history that names each item, and restores a price with the timing of today', async () => {
    const ids = Object.fromEntries((await rows()).map((row) => [row.item_id, row.id]));
    expect(await revisionsOfLast()).toMatchObject([{ entityId: ids[cup] }, { entityId: ids[tea] }]);
    await admin.post(`${path}/arm`);
    await set({ [tea]: 1400, [cup]: null });
    const [removal, update] = await revisionsOfLast();
    expect(update).toMatchObject({
      actor: 'token:tester',
      label: 'Green tea · Sale',
      differences: [{ field: 'price', before: 1500, after: 1400 }],
    });

    await admin.patch(path, { armed: false, endAt: null });
    await admin.post(`/revisions/${removal.id}/restore`);
    await admin.post(`/revisions/${update.id}/restore`, { side: 'before' });
    expect(await stored()).toEqual({ [tea]: 1500, [cup]: 400 });
    expect(await timings()).toEqual([`0 ${startAt} null`]);

    await set({ [cup]: null });
    await set({ [cup]: 300 });
    expect((await undo(removal.changeId)).data).toMatchObject({ code: 'price-exists', id: cup, name: 'Blue cup' });
  });

  it('leaves one record in the audit trail for each save of its sale', async () => {
    await admin.post(`/dry-run${path}/prices`, bodyOf({ [tea]: 1 }));
    await set({ [tea]: 1500 });
    await admin.patch(path, { startAt: null });
    await admin.post(`${path}/arm`);
    await admin.post(`/campaigns/${await givenCampaign('No prices')}/arm`);
    await admin.patch(path, { startAt });
    await set({ [cup]: null });
    await admin.post(`${path}/withdraw`);
    await admin.delete(path);
    const by = { actor: 'token:tester', tokenId: expect.any(Number), address: '127.0.0.1' };
    const record = (kind, details) => ({ kind, ...by, details: { id, campaignName: 'Sale', ...details } });
    expect((await admin.get('/audit?rows=6')).data.rows.reverse()).toMatchObject([
      record('prices-changed', { priceCount: 2, armed: false }),
      record('sale-armed', { priceCount: 2, endAt }),
      record('sale-moved', { startAt, endAt }),
      record('prices-changed', { priceCount: 1, armed: true }),
      record('sale-withdrawn', { priceCount: 1 }),
      record('prices-changed', { priceCount: 0, changeId: await lastChangeId(admin) }),
    ]);
  });

  it('tells in a dry run which prices shoppers would see, and what to check', async () => {
    const dry = async (to, body?) => (await admin.post(`/dry-run${path}${to}`, body)).data;
    const after = { place: id, startAt, endAt, price: 1500 };
    expect(await dry('/prices', bodyOf({ [tea]: 0 }))).toEqual(
      expect.not.objectContaining({ priceWarnings: expect.anything() }),
    );
    expect((await dry('/arm')).appearing).toMatchObject({ total: 2, rows: [{ label: 'Green tea · Sale', after }, {}] });
    expect(await timings()).toEqual([`0 ${startAt} ${endAt}`]);

    await admin.post(`${path}/arm`);
    expect((await dry('/withdraw')).vanishing.total).toBe(2);
    expect((await admin.delete(`/dry-run${path}`)).data.vanishing.total).toBe(2);
    expect(await dry('/prices', bodyOf({ [tea]: 0, [cup]: null }))).toMatchObject({
      moving: { rows: [{ before: after, after: { price: 0 } }] },
      vanishing: { total: 1 },
      priceWarnings: [{ code: 'zero-price', count: 1, examples: [{ itemId: tea }] }],
    });
    expect(await stored()).toEqual({ [tea]: 1500, [cup]: 400 });
  });

  it('shows on an item while it is running or to come', async () => {
    const sales = async () => (await admin.get(`/items/sales?ids=${tea},${Number.MAX_SAFE_INTEGER}`)).data;
    expect(await sales()).toEqual([]);
    for (const [name, window] of [
      ['Over', { startAt: null, endAt: Date.now() - 1 }],
      ['Now', { startAt: null, endAt: null }],
    ]) {
      const other = await givenCampaign(name, window);
      await set({ [tea]: 1800 }, other);
      await admin.post(`/campaigns/${other}/arm`);
    }
    await admin.post(`${path}/arm`);
    expect(await sales()).toMatchObject([
      { name: 'Now', price: 1800, startAt: null, endAt: null },
      { itemId: tea, campaignId: id, name: 'Sale', price: 1500, startAt, endAt },
    ]);
  });
});

describe('warnings', () => {
  const warnings = async (plan = {}) => (await admin.post(`${path}/warnings`, plan)).data;

  it('counts each kind of doubtful price, and the list filters by it', async () => {
    const cases = [
      [0, 'zero-price'],
      [299, 'deep-discount'],
      [300],
      [999],
      [1000, 'not-below-list'],
      [500, 'item-off-sale', { status: 2 }],
    ];
    const expected = [];
    for (const [price, code, more] of cases) {
      const itemId = await givenItem('Thing', 1000, more);
      await set({ [itemId]: price });
      if (code) expected.push({ code, count: 1, examples: [{ itemId, title: 'Thing', listPrice: 1000, price }] });
    }
    expect(await warnings()).toEqual(expected);
    for (const { code, examples } of expected) expect(await listed(`warning=${code}`)).toEqual([examples[0].itemId]);
    expect(await warnings({ armed: false })).toEqual([]);
  });

  it('finds an overlap only with an armed campaign that shares items and time', async () => {
    await set({ [tea]: 1500, [cup]: 400 });
    const next = await givenCampaign('Next', { startAt: endAt, endAt: null });
    await set({ [cup]: 300 }, next);
    const longer = { endAt: endAt + 1 };
    expect(await warnings(longer)).toEqual([]);
    await admin.post(`/campaigns/${next}/arm`);
    expect(await warnings()).toEqual([]);
    const overlap = { code: 'price-overlap', campaignId: next, name: 'Next', count: 1, examples: [{ itemId: cup }] };
    expect(await warnings(longer)).toMatchObject([overlap]);

    await admin.post(`${path}/arm`);
    expect((await admin.patch(`/dry-run${path}`, longer)).data.priceWarnings).toMatchObject([overlap]);
    await admin.patch(path, longer);
    expect(await listed('warning=price-overlap')).toEqual([cup]);
  });
});
