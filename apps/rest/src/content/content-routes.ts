import type { Arrival, Cache, ReadOptions } from '@taotao/cache-client';
import { Id, TaotaoResult } from '@taotao/common';
import { type Database, readSlot } from '@taotao/database';
import { cachePrefix, JAVA_CONTENT_FIELDS, rowSchema } from '@taotao/model';
import Type from 'typebox';
import type { PartRead } from '../reads/part.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';
import { runningOrComing } from '../reads/schedule.ts';
import { Slot } from './slot.ts';

export const Contents = Type.Array(rowSchema('content', JAVA_CONTENT_FIELDS));

const AS_SLOT: ReadOptions<Slot> = {
  decode: (json, key) => new Slot(json, key),
  weight: 4,
  equals: (held, loaded) => held.hasSameFutureAs(loaded),
};

/** Gives a function that reads the slot, with its key built once. */
export function slotReader(cache: Cache, db: Database, categoryId: number): (arrival?: Arrival) => PartRead<Slot> {
  const key = cachePrefix.content(categoryId);
  const load = async (): Promise<unknown> => {
    const rows = await readSlot(db, categoryId, runningOrComing());
    // As "not found", a flood of unknown categories gets only the cache's low-priority share.
    return rows.length > 0 ? rows : null;
  };
  return (arrival) => cache.read(key, load, AS_SLOT, arrival);
}

export function contentRoutes(route: ReadRoutes, cache: Cache, db: Database): void {
  route({
    paths: ['/content/list/:cid', '/content/:cid'],
    summary: 'The published entries of a slot that are inside their time window',
    params: Type.Object({ cid: Type.With(Id, { examples: [89] }) }),
    answer: TaotaoResult.schema(Contents),
    read: ({ cid }) => slotReader(cache, db, cid)(),
  });
}
