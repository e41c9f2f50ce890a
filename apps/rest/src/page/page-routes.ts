import type { Cache } from '@taotao/cache-client';
import { Nullable, PagePartsQuery, parseSlots, TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import { area } from '@taotao/model';
import { LRUCache } from 'lru-cache';
import Type from 'typebox';
import { Contents, slotReader } from '../content/content-routes.ts';
import { listReader, listSchema } from '../lists/list-routes.ts';
import { MenuNodes } from '../menu/load-menu.ts';
import type { MenuReader } from '../menu/menu-routes.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';
import { Page, type Template } from './page.ts';

const KEPT_BYTES = 16 * 1024 * 1024;
/** The readers of up to fifty slots, whatever their size. */
const PAGE_OVERHEAD_BYTES = 32 * 1024;

function templateOf(
  { content, menu, areas }: PagePartsQuery,
  cache: Cache,
  db: Database,
  readMenu: MenuReader,
): Template {
  const isWanted = (flag: string | undefined): boolean => flag === '1' || flag === 'true';
  const ids = parseSlots({ content }, 'content');
  const slots = ids.flatMap((id, index) => [`${index === 0 ? '{' : ','}"${id}":`, slotReader(cache, db, id)]);
  return [
    '{"content":',
    ...(content ? [...slots, '}'] : ['null']),
    ',"menu":',
    isWanted(menu) ? readMenu : 'null',
    ',"areas":',
    isWanted(areas) ? listReader(area, cache, db) : 'null',
    '}',
  ];
}

export function pageRoutes(route: ReadRoutes, cache: Cache, db: Database, readMenu: MenuReader): void {
  // Apart from the cache's own memory, so that no variety of pages can push a part out.
  const pages = new LRUCache<string, Page>({ maxSize: KEPT_BYTES });

  function createPage(key: string, query: PagePartsQuery): Page {
    const page: Page = new Page(templateOf(query, cache, db, readMenu), (bytes) => {
      // The size of a value that is already there is not updated.
      pages.delete(key);
      pages.set(key, page, { size: PAGE_OVERHEAD_BYTES + 2 * (key.length + bytes) });
    });
    return page;
  }

  route({
    paths: ['/page'],
    summary: 'Slots, the menu and the areas in one request. A part that is not asked for is null',
    query: PagePartsQuery,
    answer: TaotaoResult.schema(
      Type.Object({
        content: Nullable(Type.Record(Type.String(), Contents)),
        menu: Nullable(MenuNodes),
        areas: Nullable(listSchema(area)),
      }),
    ),
    read(_params, query) {
      const key = `${query.menu ?? ''} ${query.areas ?? ''} ${query.content ?? ''}`;
      return (pages.get(key) ?? createPage(key, query)).read();
    },
  });
}
