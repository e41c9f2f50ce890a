import { Id, SERVER_HEADER, ServerId, SyncRequest, TaotaoResult } from '@taotao/common';
import { cachePrefix, PUBLIC_TABLES } from '@taotao/model';
import { logRequests, requireSyncToken, type Service, timeRequests } from '@taotao/service';
import type { Registry } from 'prom-client';
import Type from 'typebox';
import { addressMatcher } from '../address-ranges.ts';
import type { Dependencies } from '../dependencies.ts';
import { refuse } from '../refusals.ts';

/** The URLs that the Java admin calls. They do not say what changed, so any list may have. */
const SHORTCUTS: { paths: string[]; summary: string; prefixes: (id: number) => string[] }[] = [
  {
    paths: ['/cache/sync/content/:id', '/sync/content/:id'],
    summary: 'Invalidate one content list',
    prefixes: (id) => [cachePrefix.content(id)],
  },
  {
    paths: ['/cache/sync/itemcat/all', '/cache/sync/itemCat/:id'],
    summary: 'Invalidate the menu, the category list and the item lists',
    prefixes: () => [cachePrefix.menu, cachePrefix.itemLists],
  },
  {
    paths: ['/cache/sync/item/:id'],
    summary: 'Invalidate one item and the item lists',
    prefixes: (id) => [cachePrefix.item(id), cachePrefix.itemLists],
  },
];

const SHARED_SCHEMA = {
  tags: ['sync'],
  security: [{ bearer: [] }],
  response: { 200: TaotaoResult.schema(Type.Null()) },
};

const SyncHeaders = Type.Object({ [SERVER_HEADER]: Type.Optional(ServerId) });

const ROOTS = new Map(PUBLIC_TABLES.flatMap(({ cacheRoots }) => Object.entries(cacheRoots)));

/** A prefix that can match no key is a mistake, and answering 200 would hide it. */
function assertKnown(prefix: string): void {
  const isDue = prefix.startsWith(cachePrefix.due(''));
  const [root = '', ...below] = prefix.split(':').slice(isDue ? 1 : 0);
  const namesId = ROOTS.get(root) !== 'id' || /^(0|[1-9]\d*)$/.test(below[0] ?? '0');
  if (prefix === cachePrefix.everything || (ROOTS.has(root) && namesId && !below.includes(''))) return;
  throw refuse('unknown-prefix', { prefix, roots: [...ROOTS.keys()] });
}

/** admin names the lists above a category too, up to `all`. For a caller that names a category alone, any may be one. */
function withListsAbove(prefixes: string[]): string[] {
  const named = new Set(prefixes);
  const all = cachePrefix.listsOf('all');
  const isAlone = (prefix: string): boolean => {
    const [root, list, ...order] = prefix.split(':');
    if (prefix === cachePrefix.sales) return false;
    return root === cachePrefix.itemLists && list !== undefined && !named.has([all, ...order].join(':'));
  };
  return !named.has(all) && prefixes.some(isAlone) ? [...prefixes, cachePrefix.itemLists] : prefixes;
}

export async function syncRoutes(scope: Service, { settings, cache }: Dependencies, registry: Registry): Promise<void> {
  const isAllowed = addressMatcher(settings.SYNC_ALLOW_FROM);
  const checkToken = requireSyncToken(settings.SYNC_TOKEN);
  scope.addHook('onRequest', async (request, reply) => {
    if (!isAllowed(request.socket.remoteAddress)) await checkToken(request);
    reply.headers({ 'cache-control': 'no-store', 'taotao-edge-ttl': settings.EDGE_TTL_SECONDS });
  });

  // admin calls it twice a second, so it is neither logged nor timed.
  const announcement = { ...SHARED_SCHEMA, hide: true, params: Type.Object({ server: ServerId }) };
  scope.post('/cache/primary/:server', { schema: announcement }, ({ params }) => {
    cache.announcePrimary(params.server);
    return TaotaoResult.ok();
  });
  await scope.register((logged: Service) => invalidationRoutes(logged, cache, registry));
}

async function invalidationRoutes(scope: Service, cache: Dependencies['cache'], registry: Registry): Promise<void> {
  logRequests(scope);
  timeRequests(scope, registry);

  async function invalidate(prefixes: string[], serverId?: string): Promise<TaotaoResult<null>> {
    await cache.invalidate(prefixes, serverId);
    return TaotaoResult.ok();
  }

  const summary = 'Invalidate these prefixes; "" is everything';
  scope.post(
    '/cache/sync',
    { schema: { ...SHARED_SCHEMA, summary, headers: SyncHeaders, body: SyncRequest } },
    ({ headers, body }) => {
      body.prefixes.forEach(assertKnown);
      return invalidate(withListsAbove(body.prefixes), headers[SERVER_HEADER]);
    },
  );

  await scope.register(async (shortcuts: Service) => {
    // Clients post these with an empty form or an empty JSON body, which says nothing.
    shortcuts.removeAllContentTypeParsers();
    shortcuts.addContentTypeParser('*', (_request, _body, done) => done(null));
    for (const { paths, summary, prefixes } of SHORTCUTS) {
      for (const url of paths) {
        const params = Type.Object(url.endsWith(':id') ? { id: Id } : {});
        shortcuts.route({
          method: ['GET', 'POST'],
          url,
          exposeHeadRoute: false,
          schema: { ...SHARED_SCHEMA, summary, params },
          handler: (request) => invalidate(prefixes((request.params as { id: number }).id)),
        });
      }
    }
  });
}
