import type { RouteTimer } from './route-timer.ts';
import { type Sample, upTo } from './sample-shop.ts';

/** Every read is cold: all is invalidated just before it. */
export async function callRest(rest: RouteTimer, { item, content, categoryFilters }: Sample): Promise<void> {
  const cold: RouteTimer['call'] = async (route, call) => {
    await rest.call('POST /rest/cache/sync', { body: { prefixes: [''] } });
    return rest.call(route, call);
  };
  for (const path of ['content/list/{cid}', 'content/{cid}'])
    await cold(`GET /rest/${path}`, { id: content.category_id });
  for (const path of ['itemcat/all', 'itemcat/list', 'item/cat/list', 'area/list']) await cold(`GET /rest/${path}`);
  for (const part of ['info', 'base', 'desc', 'param']) await cold(`GET /rest/item/${part}/{id}`, { id: item.id });
  for (const query of categoryFilters) {
    const { total } = await cold('GET /rest/item/list', { query });
    await cold('GET /rest/item/list (deep page)', { query: `${query}&rows=100&page=${upTo(total / 100)}` });
  }
  const slots = Array.from({ length: 50 }, (_, index) => content.category_id + index);
  await cold('GET /rest/page (50 slots)', { query: `content=${slots}&menu=1&areas=1` });

  for (const path of [
    'cache/sync/content/{id}',
    'sync/content/{id}',
    'cache/sync/itemcat/all',
    'cache/sync/itemCat/{id}',
    'cache/sync/item/{id}',
  ]) {
    for (const method of ['GET', 'POST']) await rest.call(`${method} /rest/${path}`, { id: item.id });
  }
  for (const path of ['/rest/cache/stats', '/metrics', '/health', '/ready']) await rest.call(`GET ${path}`);
}
