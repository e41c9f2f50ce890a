import { randomUUID } from 'node:crypto';
import { MAX_SALE_PRICES } from '@taotao/model';
import type { RouteTimer } from './route-timer.ts';
import { type Sample, upTo } from './sample-shop.ts';

const PIXEL = 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

function upload(name: string, bytes: Buffer | string): FormData {
  const form = new FormData();
  form.set('file', new Blob([bytes]), name);
  return form;
}

async function callLists(admin: RouteTimer, { item, content, word, categoryFilters }: Sample): Promise<void> {
  async function list(resource: string, query = '', note = ''): Promise<void> {
    const { total } = await admin.call(`GET /api/${resource}${note}`, { query });
    await admin.call(`GET /api/${resource}${note || ' (deep page)'}`, {
      query: `${query}&rows=100&page=${upTo(total / 100)}`,
    });
  }
  for (const filter of categoryFilters) {
    await list('items', filter);
    await list('items', `${filter}&status=${upTo(3)}`);
    await list('items', `${filter}&search=${word}`, ' (search)');
  }
  await list('items', `search=${item.id}`, ' (search)');
  for (const query of ['', `categoryId=${content.category_id}`, 'status=draft', 'phase=current'])
    await list('contents', query);
  await list('contents', `search=${word}`, ' (search)');
  for (const resource of [
    'content-categories',
    'item-categories',
    'areas',
    'param-templates',
    'campaigns',
    'changes',
    'revisions',
  ])
    await list(resource);
  for (const path of [
    'content-categories/tree',
    'item-categories/tree',
    'cache/pending',
    'cache/stats',
    'cache/binlog',
    'cache/edge',
    'cache/webhooks',
    'audit',
    'shop',
    'users',
    'tokens',
  ])
    await admin.call(`GET /api/${path}`);
  await admin.call('GET /api/content-categories/{id}/timeline', { id: content.category_id });
}

/** Leaves the campaign with prices for a page of the category's items. */
async function callPrices(admin: RouteTimer, id: number, { item, batch, word }: Sample): Promise<void> {
  const path = '/api/campaigns/{id}/prices';
  const { rows, total } = await admin.call('GET /api/items', { query: `cid=${item.cid}&rows=100` });
  const chosen = total > MAX_SALE_PRICES ? { ids: rows.map((row) => row.id) } : { filter: { cid: item.cid } };
  const rule = { ...chosen, percentOfList: 85 };
  await admin.call(`POST ${path}/rule/preview (one category)`, { id, body: rule });
  await admin.call(`POST ${path}/rule (one category)`, { id, body: rule });
  for (const query of ['', `search=${word}`, 'warning=item-off-sale']) await admin.call(`GET ${path}`, { id, query });
  await admin.call(`POST ${path}/delete (one category)`, { id, body: { filter: {} } });
  const prices = rows.map((row) => ({ itemId: row.id, price: upTo(9999) }));
  await admin.call(`POST ${path} (up to 100 items)`, { id, body: { prices } });
  const sheet = `id,sale price\n${rows.map((row) => `${row.id},${upTo(99)}.90\n`).join('')}`;
  await admin.call(`POST ${path}/import (up to 100 items)`, { id, body: upload('sale.csv', sheet) });
  await admin.call(`GET ${path}/export (up to 100 items)`, { id });
  await admin.call('GET /api/items/sales', { query: `ids=${batch}` });
}

async function callWrites(admin: RouteTimer, sample: Sample): Promise<void> {
  const { item, content } = sample;
  const name = randomUUID();
  /** Creates a row, reads and changes it, lets `more` work on it, and deletes it. */
  async function life(
    resource: string,
    body: object,
    patch: object,
    more?: (id: number) => Promise<unknown>,
  ): Promise<void> {
    const created = await admin.call(`POST /api/${resource}`, { body });
    const id = created.id ?? created.areaId;
    await admin.call(`GET /api/${resource}/{id}`, { id });
    await admin.call(`PATCH /api/${resource}/{id}`, { id, body: patch });
    await more?.(id);
    await admin.call(`DELETE /api/${resource}/{id}`, { id });
  }

  await life('areas', { areaName: name }, { priority: 1 });
  await life('items', { title: name, price: 100, cid: item.cid }, { itemDesc: '<p>text</p>'.repeat(500) });
  await life('content-categories', { parentId: 0, name }, { name: 'renamed' }, (id) =>
    admin.call('POST /api/content-categories/{id}/move', { id, body: {} }),
  );
  await life('item-categories', { parentId: 0, name }, { name: 'renamed' }, async (id) => {
    await admin.call('POST /api/item-categories/{id}/move', { id, body: {} });
    await life('param-templates', { itemCatId: id, paramData: '[]' }, { paramData: '[{"group":"g","params":["a"]}]' });
  });
  await life('contents', { categoryId: content.category_id, title: name }, { title: 'renamed' }, async (entry) => {
    await admin.call('POST /api/contents/{id}/move', { id: entry, body: { beforeId: content.id } });
    const entries = [{ id: (await admin.call('POST /api/contents/{id}/duplicate', { id: entry, body: {} })).id }];
    await admin.call('POST /api/contents/status', { body: { entries, status: 'published' } });
    await admin.call('POST /api/contents/move', { body: { entries, categoryId: content.category_id } });
    await admin.call('POST /api/contents/delete', { body: { entries } });
    await life('campaigns', { name, entryIds: [entry] }, { startAt: Date.now() }, async (id) => {
      await callPrices(admin, id, sample);
      for (const step of ['warnings', 'arm', 'withdraw'])
        await admin.call(`POST /api/campaigns/{id}/${step}`, { id, body: {} });
    });
  });

  const latest = async (resource: string): Promise<number | undefined> =>
    (await admin.call(`GET /api/${resource}`)).rows[0]?.id;
  await admin.call('GET /api/revisions/{id}/comparison', { id: await latest('revisions') });
  await admin.call('POST /api/revisions/{id}/restore', { id: await latest('revisions'), body: {} });
  const ids = (await admin.call('GET /api/items', { query: `status=1&cid=${item.cid}&rows=100` })).rows.map(
    ({ id }) => id,
  );
  await admin.call('POST /api/items/status (up to 100 items)', { body: { status: 2, ids } });
  await admin.call('POST /api/changes/{id}/undo (up to 100 items)', { id: await latest('changes'), body: {} });
  await admin.call('POST /api/cache/refresh', { body: { categoryId: content.category_id } });

  const prices = `id,price\n${ids.map((id) => `${id},${upTo(999)}.90\n`).join('')}`;
  await admin.call('POST /api/items/import (up to 100 items)', {
    body: upload('prices.csv', prices),
    query: `progress=${name}`,
  });
  await admin.call('GET /api/items/import/progress/{key}', { id: name });
  for (const format of ['csv', 'xlsx'])
    await admin.call(`GET /api/items/export (one category, ${format})`, { query: `format=${format}&cid=${item.cid}` });
  await admin.call('POST /api/items/export (up to 100 items)', { body: { ids } });
  await admin.call('POST /api/media (one pixel)', { body: upload('pixel.gif', Buffer.from(PIXEL, 'base64')) });
}

async function callAccounts(admin: RouteTimer): Promise<void> {
  const credentials = { username: `user${upTo(1e9)}`, password: randomUUID() };
  const user = await admin.call('POST /api/users', { body: { ...credentials, role: 'viewer' } });
  await admin.call('PATCH /api/users/{id}', { id: user.id, body: { role: 'editor' } });
  const signedIn = (): Record<string, string> => ({ cookie: admin.cookie, 'x-requested-with': 'bench' });
  await admin.call('POST /api/session', { body: credentials, headers: signedIn() });
  await admin.call('GET /api/session', { headers: signedIn() });
  await admin.call('POST /api/session/password', {
    body: { currentPassword: credentials.password, newPassword: randomUUID() },
    headers: signedIn(),
  });
  await admin.call('DELETE /api/session', { headers: signedIn() });
  await admin.call('DELETE /api/users/{id}', { id: user.id });
  const token = await admin.call('POST /api/tokens', { body: { name: 'bench', role: 'viewer' } });
  await admin.call('DELETE /api/tokens/{id}', { id: token.id });
}

export async function callAdmin(admin: RouteTimer, sample: Sample): Promise<void> {
  await callLists(admin, sample);
  await callWrites(admin, sample);
  await callAccounts(admin);
  for (const path of ['/health', '/ready']) await admin.call(`GET ${path} (admin)`);
}
