import fastifyStatic from '@fastify/static';
import { refuse } from '@taotao/admin-api';
import {
  Id,
  ItemBatchQuery,
  ItemListQuery,
  isVisibleAt,
  PagePartsQuery,
  parseBatchIds,
  parseSlots,
  Refusal,
  TaotaoResult,
} from '@taotao/common';
import { readSlot } from '@taotao/database';
import type { JavaContent } from '@taotao/model';
import type { Service } from '@taotao/service';
import { storefrontPolicy, storefrontRoot } from '@taotao/storefront';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import type { Dependencies } from '../engine/dependencies.ts';

const Moment = Type.Object({ time: Id, mode: Type.String({ pattern: '^(drafts|published|campaign-\\d{1,15})$' }) });
type Moment = Static<typeof Moment>;

const MomentAndId = Type.Object({ ...Moment.properties, id: Id });

// Only these reach rest, so the preview cannot be used to call sync from admin's address, nor to get JSONP on its origin.
const FORWARDED = ['/itemcat/all', '/itemcat/list', '/item/cat/list', '/area/list', '/category/list', '/item/list'];
const FORWARDED_WITH_ID = ['/item/info', '/item/base', '/item/desc', '/item/param'];

const BASE = '/:time/:mode';

function queryString(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return given.length > 0 ? `?${given.join('&')}` : '';
}

/** The storefront as of a chosen time. Its relative calls to `rest/…` land here, and contents are answered from MySQL. */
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

  async function contentsAt({ time, mode }: Moment, categoryId: number): Promise<JavaContent[]> {
    // A campaign's entries already have its window, so arming only publishes them.
    const drafts = mode.startsWith('campaign-') ? Number(mode.slice('campaign-'.length)) : mode === 'drafts';
    const entries = await readSlot(db, categoryId, { drafts });
    return entries.filter((entry) => isVisibleAt(entry, time)).map(({ content }) => content);
  }

  async function forward(reply: FastifyReply, path: string): Promise<string> {
    const { status, body } = await rest.readPublic(path);
    reply.code(status).type('application/json; charset=utf-8');
    return body;
  }

  for (const path of ['/content/list', '/content']) {
    scope.get(`${BASE}/rest${path}/:id`, { schema: { hide: true, params: MomentAndId } }, async ({ params }) =>
      TaotaoResult.ok(await contentsAt(params, params.id)),
    );
  }

  scope.get(
    `${BASE}/rest/page`,
    { schema: { hide: true, params: Moment, querystring: PagePartsQuery } },
    async ({ params, query }) => {
      const slots = parseSlots(query, 'content');
      const { status, body } = await rest.readPublic(`/page${queryString({ menu: query.menu, areas: query.areas })}`);
      if (status !== 200) throw refuse('rest-unavailable', { cause: 'rest-error' });
      const lists = await Promise.all(slots.map(async (id) => [id, await contentsAt(params, id)] as const));
      const { data } = TaotaoResult.parse(body, Type.Object({}));
      return TaotaoResult.ok({ ...data, content: query.content ? Object.fromEntries(lists) : null });
    },
  );

  for (const path of FORWARDED) {
    scope.get(
      `${BASE}/rest${path}`,
      { schema: { hide: true, params: Moment, querystring: ItemListQuery } },
      ({ query: { cid, sort, page, rows } }, reply) => forward(reply, path + queryString({ cid, sort, page, rows })),
    );
  }

  scope.get(
    `${BASE}/rest/item/batch`,
    { schema: { hide: true, params: Moment, querystring: ItemBatchQuery } },
    ({ query }, reply) => forward(reply, `/item/batch?ids=${parseBatchIds(query.ids)}`),
  );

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
