import type { Cache } from '@taotao/cache-client';
import { Area, cachePrefix, TaotaoResult } from '@taotao/common';
import { areaColumns, type Database } from '@taotao/database';
import Type from 'typebox';
import { IN_ENVELOPE, type PartRead } from '../reads/part.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';

export function areasReader(cache: Cache, db: Database): () => PartRead {
  const load = (): Promise<Area[]> =>
    db.selectFrom('tb_area').select(areaColumns).orderBy('priority', 'desc').orderBy('area_id').execute();
  return () => cache.read(cachePrefix.areas, load, IN_ENVELOPE);
}

export function areaRoutes(route: ReadRoutes, cache: Cache, db: Database): void {
  route({
    paths: ['/area/list'],
    summary: 'The areas, highest priority first',
    answer: TaotaoResult.schema(Type.Array(Area)),
    read: areasReader(cache, db),
  });
}
