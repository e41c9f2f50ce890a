import fastifyStatic from '@fastify/static';
import { refuse } from '@taotao/admin-api';
import {
  DEFAULT_PAGE_ROWS,
  Id,
  ItemBatchQuery,
  ItemListQuery,
  Nullable,
  PagePartsQuery,
  parseBatchIds,
  parseSlots,
  Refusal,
  TaotaoResult,
} from '@taotao/common';
import type { Service } from '@taotao/service';
import { storefrontPolicy, storefrontRoot } from '@taotao/storefront';
import type { FastifyReply } from 'fastify';
import Type, { type Static, type TSchema } from 'typebox';
import type { Dependencies } from '../../engine/dependencies.ts';
import { ShopAt } from './shop-at.ts';

const Moment = Type.Object({ time: Id, mode: Type.String({ pattern: '^(drafts|published|campaign-\\d{1,15})$' }) });
type Moment = Static<typeof Moment>;

const MomentAndId = Type.Object({ ...Moment.properties, id: Id });

// Only these reach rest, so the preview cannot be used to call sync from admin's address, nor to get JSONP on its origin.
const FORWARDED = ['/itemcat/all', '/itemcat/list', '/item/cat/list', '/area/list', '/category/list'];
const FORWARDED_WITH_ID = ['/item/desc', '/item/param'];

const BASE = '/:time/:mode';

function queryString(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return given.length > 0 ? `?${given.join('&')}` : '';
}

/** The storefront as of a chosen time. Its relative calls to `rest/…` land here, and what a schedule changes is read from MySQL. */
export async function previewRoutes(scope: Service, { db, rest }: Dependencies): Promise<void> {
  await scope.register(fastifyStatic, {
    root: storefrontRoot,
    serve: false,
    cacheControl: false,
    suppressWarning: true,
  });
  scope.addHook('onRequest', async (_request, reply) => {
    reply.header('content-security-policy', storefrontPolicy);
  });

  // A person who was sent the address is taken to the same preview in the console, which has them sign in first.
  scope.setErrorHandler((error, { url, params, headers }, reply) => {
    const opensPage = headers.accept?.includes('text/html') && headers['sec-fetch-dest'] !== 'iframe';
    if (!(opensPage && error instanceof Refusal && error.code === 'not-signed-in')) throw error;
    const { time, mode } = params as Record<keyof Moment, string>;
    const toRoot = '../'.repeat(url.replace(/\?.*/, '').split('/').length - 2);
    return reply.redirect(`${toRoot}#/preview?${new URLSearchParams({ at: time, mode })}`);
  });

  async function dataOf<Data extends TSchema>(path: string, schema: Data): Promise<Static<Data>> {
    const { status, body } = await rest.readPublic(path);
    if (status !== 200) throw refuse('rest-unavailable', { cause: 'rest-error' });
    return TaotaoResult.parse(body, schema).data;
  }

  async function forward(reply: FastifyReply, path: string): Promise<string> {
    const { status, body } = await rest.readPublic(path);
    reply.code(status).type('application/json; charset=utf-8');
    return body;
  }

  function byId(paths: string[], read: (shop: ShopAt, id: number) => Promise<unknown>): void {
    for (const path of paths) {
      scope.get(`${BASE}/rest${path}/:id`, { schema: { hide: true, params: MomentAndId } }, async ({ params }) =>
        TaotaoResult.ok(await read(new ShopAt(db, params), params.id)),
      );
    }
  }

  byId(['/content/list', '/content'], (shop, id) => shop.contents(id));
  byId(['/shelf'], (shop, id) => shop.shelf(id));
  byId(['/item/info', '/item/base'], async (shop, id) => {
    const [now, [then]] = await Promise.all([dataOf(`/item/info/${id}`, Nullable(Type.Object({}))), shop.items([id])]);
    return now && then && { ...now, price: then.price };
  });

  scope.get(
    `${BASE}/rest/page`,
    { schema: { hide: true, params: Moment, querystring: PagePartsQuery } },
    async ({ params, query }) => {
      const shop = new ShopAt(db, params);
      const [slots, shelves] = [parseSlots(query, 'content'), parseSlots(query, 'shelf')];
      const bySlot = async (ids: number[], read: (id: number) => Promise<unknown>): Promise<object | null> =>
        ids.length > 0 ? Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await read(id)]))) : null;
      return TaotaoResult.ok({
        ...(await dataOf(`/page${queryString({ menu: query.menu, areas: query.areas })}`, Type.Object({}))),
        content: await bySlot(slots, (id) => shop.contents(id)),
        shelf: await bySlot(shelves, (id) => shop.shelf(id)),
      });
    },
  );

  scope.get(
    `${BASE}/rest/item/list`,
    { schema: { hide: true, params: Moment, querystring: ItemListQuery } },
    async ({ params, query: { cid, sort = 'newest', page = 1, rows = DEFAULT_PAGE_ROWS } }) => {
      const { total } = await dataOf(
        `/item/list${queryString({ cid, rows: 1 })}`,
        Type.Object({ total: Type.Integer() }),
      );
      const offset = (page - 1) * rows;
      const listed = offset < total ? await new ShopAt(db, params).list(cid, sort, offset, rows) : [];
      return TaotaoResult.ok({ total, rows: listed });
    },
  );

  scope.get(
    `${BASE}/rest/item/batch`,
    { schema: { hide: true, params: Moment, querystring: ItemBatchQuery } },
    async ({ params, query }) => TaotaoResult.ok(await new ShopAt(db, params).items(parseBatchIds(query.ids))),
  );

  for (const path of FORWARDED) {
    scope.get(`${BASE}/rest${path}`, { schema: { hide: true, params: Moment } }, (_request, reply) =>
      forward(reply, path),
    );
  }

  for (const path of FORWARDED_WITH_ID) {
    scope.get(`${BASE}/rest${path}/:id`, { schema: { hide: true, params: MomentAndId } }, ({ params }, reply) =>
      forward(reply, `${path}/${params.id}`),
    );
  }

  // The preview shows one moment. This status tells the page to ask for changes no more.
  scope.get(`${BASE}/rest/changes`, { schema: { hide: true } }, (_request, reply) => reply.code(204).send());

  scope.get(BASE, { schema: { hide: true, params: Moment } }, ({ url, params }, reply) =>
    // Without the last slash, the page's relative URLs would lose the mode.
    url.split('?')[0]?.endsWith('/') ? reply.sendFile('index.html') : reply.redirect(`${params.mode}/`),
  );

  const File = Type.Object({ ...Moment.properties, '*': Type.String() });
  scope.get(`${BASE}/*`, { schema: { hide: true, params: File } }, ({ params }, reply) => reply.sendFile(params['*']));
}
