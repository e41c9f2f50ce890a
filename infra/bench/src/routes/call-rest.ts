import type { RouteTimer } from './route-timer.ts';
import { type Sample, upTo } from './sample-shop.ts';

const LEVELS = ['whole shop', 'root', 'branch', 'leaf'];

/** Unless its note says otherwise, a read is cold: all is invalidated just before it. */
export async function callRest(rest: RouteTimer, sample: Sample): Promise<void> {
  const { item, batch, content, shelf, categoryFilters } = sample;
  const cold: RouteTimer['call'] = async (route, call) => {
    await rest.call('POST /rest/cache/sync', { body: { prefixes: [''] } });
    return rest.call(route, call);
  };
  const coldAndWarm = async (path: string, note: string, query?: string): ReturnType<typeof cold> => {
    await cold(`GET /rest/${path} (${note})`, { query });
    return rest.call(`GET /rest/${path} (${note}, warm)`, { query });
  };
  for (const path of ['content/list/{cid}', 'content/{cid}'])
    await cold(`GET /rest/${path}`, { id: content.category_id });
  for (const path of ['itemcat/all', 'itemcat/list', 'item/cat/list', 'area/list']) await cold(`GET /rest/${path}`);
  for (const part of ['info', 'base', 'desc', 'param']) await cold(`GET /rest/item/${part}/{id}`, { id: item.id });
  for (const query of categoryFilters) {
    const { total } = await cold('GET /rest/item/list', { query });
    await cold('GET /rest/item/list (deep page)', { query: `${query}&rows=100&page=${upTo(total / 100)}` });
  }
  for (const [level, filter] of categoryFilters.entries()) {
    const [note, query] = [`by price, ${LEVELS[level] ?? 'leaf'}`, `${filter}&sort=${upTo(2) === 1 ? '-' : ''}price`];
    const { total } = await coldAndWarm('item/list', note, query);
    const orders = ['all', filter.slice('cid='.length) || 'all'].map((list) => `item-list:${list}:price`);
    await rest.call('POST /rest/cache/sync', { body: { prefixes: [`item:${item.id}`, ...orders] } });
    await rest.call(`GET /rest/item/list (${note}, after a price change)`, { query });
    // The furthest from both ends.
    await coldAndWarm('item/list', `${note}, middle page`, `${query}&rows=100&page=${Math.ceil(total / 200)}`);
  }
  await coldAndWarm('item/batch', '100 items', `ids=${batch}`);
  await coldAndWarm('category/list', 'all');
  const slots = Array.from({ length: 50 }, (_, index) => content.category_id + index);
  await cold('GET /rest/page (50 slots)', { query: `content=${slots}&menu=1&areas=1` });
  await cold('GET /rest/shelf/{cid}', { id: shelf });
  await coldAndWarm('page', '10 shelves', `shelf=${Array.from({ length: 10 }, (_, index) => shelf + index)}`);

  for (const path of [
    'cache/sync/content/{id}',
    'sync/content/{id}',
    'cache/sync/itemcat/all',
    'cache/sync/itemCat/{id}',
    'cache/sync/item/{id}',
  ]) {
    for (const method of ['GET', 'POST']) await rest.call(`${method} /rest/${path}`, { id: item.id });
  }
  for (const path of ['/rest/changes/poll', '/rest/cache/stats', '/metrics', '/health', '/ready'])
    await rest.call(`GET ${path}`);
}
