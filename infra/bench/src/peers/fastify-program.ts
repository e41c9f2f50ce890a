// Serves rest's main URLs from the same queries, on Fastify with no logging or validation, through a peer's cache.
import { gzipSync } from 'node:zlib';
import { DEFAULT_MENU_ROOTS, isVisibleAt, MAX_PAGE_ROWS, TaotaoResult } from '@taotao/common';
import { connectDatabase, type ItemPage, pageItems, readSlot, selectFields, selectInOrder } from '@taotao/database';
import { area, fieldsWith, ItemStatus, item, JAVA_ITEM_FIELDS } from '@taotao/model';
import { loadMenu } from '@taotao/rest/load-menu';
import Fastify from 'fastify';
import { PEER_CACHES } from './peer-caches.ts';

const [port, kind, databaseUrl = '', redisUrl = ''] = process.argv.slice(2);
const cache = PEER_CACHES[kind as keyof typeof PEER_CACHES](redisUrl);
const db = connectDatabase({ url: databaseUrl });
const app = Fastify();

function serve(
  path: string,
  group: string,
  load: (id: number) => Promise<unknown>,
  wrap = (data: unknown): unknown => TaotaoResult.ok(data),
): void {
  app.get<{ Params: { id?: string } }>(`/rest${path}`, ({ params: { id = 'all' } }, reply) => {
    reply.type('application/json; charset=utf-8');
    return cache.get(group, id, () => load(Number(id)), wrap);
  });
}

if (kind === 'uncached') {
  // The proxies then hold compressed bodies, and compress nothing themselves.
  app.addHook('onSend', async (request, reply, body: string) => {
    reply.header('vary', 'accept-encoding');
    if (!request.headers['accept-encoding']?.includes('gzip')) return body;
    reply.header('content-encoding', 'gzip');
    return gzipSync(body);
  });
}
serve('/content/list/:id', 'content', async (id) =>
  (await readSlot(db, id)).filter((entry) => isVisibleAt(entry, Date.now())).map(({ content }) => content),
);
serve('/item/info/:id', 'item', async (id) => {
  const query = selectFields(db, item, JAVA_ITEM_FIELDS).where('id', '=', id);
  return (await query.where('status', '!=', ItemStatus.deleted).executeTakeFirst()) ?? null;
});
serve(
  '/itemcat/all',
  'menu',
  () => loadMenu(db, DEFAULT_MENU_ROOTS),
  (data) => ({ data }),
);
serve('/area/list', 'area', () => selectInOrder(db, area, fieldsWith(area.fields, 'public')).execute());

async function loadRows(ids: string[]): Promise<unknown[]> {
  const rows = await selectFields(db, item, JAVA_ITEM_FIELDS).where('id', 'in', ids.map(Number)).execute();
  return ids.map((id) => rows.find((row) => row.id === Number(id)) ?? null);
}

// As in rest, a list holds ids and its rows are entries of their own, so a change of stock deletes no list.
// Only a list's first 100 items are served, which is as deep as the sale day reads.
app.get<{ Querystring: Record<string, string> }>('/rest/item/list', async ({ query: { cid, page, rows } }) => {
  const first = { cid: cid ? Number(cid) : undefined, statuses: [ItemStatus.onSale], page: 1, rows: MAX_PAGE_ROWS };
  const [{ total, ids }] = (await cache.getMany('list', [cid ?? 'all'], async () => [await pageItems(db, first)])) as [
    ItemPage,
  ];
  const onPage = ids.slice((Number(page) - 1) * Number(rows), Number(page) * Number(rows)).map(String);
  return TaotaoResult.ok({ total, rows: onPage.length > 0 ? await cache.getMany('row', onPage, loadRows) : [] });
});
app.get<{ Params: { id: string } }>('/rest/cache/sync/content/:id', async ({ params }) => {
  await cache.delete('content', [params.id]);
  return TaotaoResult.ok();
});
await app.listen({ host: '127.0.0.1', port: Number(port) });
