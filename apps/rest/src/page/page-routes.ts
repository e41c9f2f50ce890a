import type { Cache } from '@taotao/cache-client';
import { Nullable, PagePartsQuery, parseSlots, TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import { area } from '@taotao/model';
import Type from 'typebox';
import { Contents, slotReader } from '../content/content-routes.ts';
import { listReader, listSchema } from '../lists/list-routes.ts';
import { MenuNodes } from '../menu/load-menu.ts';
import type { MenuReader } from '../menu/menu-routes.ts';
import { Compositions } from '../reads/compositions.ts';
import type { PartRead } from '../reads/part.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';
import { Shelf, type ShelfReader } from '../shelves/shelf-routes.ts';
import { Page, type Template } from './page.ts';

const KEPT_BYTES = 16 * 1024 * 1024;
/** The readers of up to fifty slots and as many shelves, whatever their size. */
const PAGE_OVERHEAD_BYTES = 32 * 1024;

interface Readers {
  readMenu: MenuReader;
  readShelf: ShelfReader;
}

function templateOf(query: PagePartsQuery, cache: Cache, db: Database, { readMenu, readShelf }: Readers): Template {
  const isWanted = (flag: string | undefined): boolean => flag === '1' || flag === 'true';
  function bySlot(field: 'content' | 'shelf', readerOf: (id: number) => () => PartRead): Template {
    const slots = parseSlots(query, field).flatMap((id, at) => [`${at === 0 ? '{' : ','}"${id}":`, readerOf(id)]);
    return slots.length > 0 ? [...slots, '}'] : ['null'];
  }
  return [
    '{"content":',
    ...bySlot('content', (id) => slotReader(cache, db, id)),
    ',"shelf":',
    ...bySlot('shelf', (id) => () => readShelf(id)),
    ',"menu":',
    isWanted(query.menu) ? readMenu : 'null',
    ',"areas":',
    isWanted(query.areas) ? listReader(area, cache, db) : 'null',
    '}',
  ];
}

export function pageRoutes(route: ReadRoutes, cache: Cache, db: Database, readers: Readers): void {
  const pages = new Compositions<Page>(KEPT_BYTES);
  route({
    paths: ['/page'],
    summary: 'Slots, shelves, the menu and the areas in one request. A part that is not asked for is null',
    query: PagePartsQuery,
    answer: TaotaoResult.schema(
      Type.Object({
        content: Nullable(Type.Record(Type.String(), Contents)),
        shelf: Nullable(Type.Record(Type.String(), Shelf)),
        menu: Nullable(MenuNodes),
        areas: Nullable(listSchema(area)),
      }),
    ),
    read(_params, query) {
      const key = `${query.menu ?? ''} ${query.areas ?? ''} ${query.content ?? ''} ${query.shelf ?? ''}`;
      const create = (resize: (bytes: number) => void): Page =>
        new Page(templateOf(query, cache, db, readers), (bytes) => resize(PAGE_OVERHEAD_BYTES + 2 * bytes));
      return pages.get(key, create).read();
    },
  });
}
