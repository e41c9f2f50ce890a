import type { Cache } from '@taotao/cache-client';
import { Area, Content, Nullable, TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import { HttpError } from '@taotao/service';
import { LRUCache } from 'lru-cache';
import Type, { type Static } from 'typebox';
import { areasReader } from '../areas/area-routes.ts';
import { slotReader } from '../content/content-routes.ts';
import { MenuNodes } from '../menu/load-menu.ts';
import { menuReader } from '../menu/menu-routes.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';
import { Page, type Template } from './page.ts';

const MAX_SLOTS = 50;
const KEPT_BYTES = 16 * 1024 * 1024;
/** The readers of up to fifty slots, whatever their size. */
const PAGE_OVERHEAD_BYTES = 32 * 1024;

const Wanted = Type.Optional(Type.Enum(['0', '1', 'false', 'true', '']));
const PageQuery = Type.Object({
  content: Type.Optional(Type.String({ description: `Up to ${MAX_SLOTS} slot ids, separated by commas` })),
  menu: Wanted,
  areas: Wanted,
});

function parseSlots(text: string): number[] {
  const ids = text.split(',').map((id) => (/^\d{1,16}$/.test(id) ? Number(id) : Number.NaN));
  if (!ids.every(Number.isSafeInteger)) throw new HttpError(400, 'content must be slot ids, separated by commas');
  const distinct = [...new Set(ids)];
  if (distinct.length > MAX_SLOTS) throw new HttpError(400, `content must name at most ${MAX_SLOTS} slots`);
  return distinct;
}

function templateOf({ content, menu, areas }: Static<typeof PageQuery>, cache: Cache, db: Database): Template {
  const isWanted = (flag: string | undefined): boolean => flag === '1' || flag === 'true';
  const slots = (content ? parseSlots(content) : []).flatMap((id, index) => [
    `${index === 0 ? '{' : ','}"${id}":`,
    slotReader(cache, db, id),
  ]);
  return [
    '{"content":',
    ...(content ? [...slots, '}'] : ['null']),
    ',"menu":',
    isWanted(menu) ? menuReader(cache, db) : 'null',
    ',"areas":',
    isWanted(areas) ? areasReader(cache, db) : 'null',
    '}',
  ];
}

export function pageRoutes(route: ReadRoutes, cache: Cache, db: Database): void {
  // Apart from the cache's own memory, so that no variety of pages can push a part out.
  const pages = new LRUCache<string, Page>({ maxSize: KEPT_BYTES });

  function createPage(key: string, query: Static<typeof PageQuery>): Page {
    const page: Page = new Page(templateOf(query, cache, db), (bytes) => {
      // The size of a value that is already there is not updated.
      pages.delete(key);
      pages.set(key, page, { size: PAGE_OVERHEAD_BYTES + 2 * (key.length + bytes) });
    });
    return page;
  }

  route({
    paths: ['/page'],
    summary: 'Slots, the menu and the areas in one request. A part that is not asked for is null',
    query: PageQuery,
    answer: TaotaoResult.schema(
      Type.Object({
        content: Nullable(Type.Record(Type.String(), Type.Array(Content))),
        menu: Nullable(MenuNodes),
        areas: Nullable(Type.Array(Area)),
      }),
    ),
    read(_params, query) {
      const key = `${query.menu ?? ''} ${query.areas ?? ''} ${query.content ?? ''}`;
      return (pages.get(key) ?? createPage(key, query)).read();
    },
  });
}
