import { hash } from 'node:crypto';
import type { Arrival, Cache, Read, ReadOptions } from '@taotao/cache-client';
import { isVisibleAt, type TimeWindow } from '@taotao/common';
import { type Database, readSaleWindows } from '@taotao/database';
import { cachePrefix } from '@taotao/model';
import type { Soon } from '../reads/compose.ts';
import { type AtTime, haveSameFuture, runningOrComing, scheduled } from '../reads/schedule.ts';

/** The sales that run at one time. An order by price is cached for each such set, so a boundary invalidates nothing. */
export interface Running {
  windows: readonly TimeWindow[];
  /** Ends the keys of those orders. Empty while no sale runs. */
  suffix: string;
  until: number;
}

export const NO_SALES: Running = { windows: [], suffix: '', until: Number.POSITIVE_INFINITY };

const AS_RUNNING: ReadOptions<AtTime<Running>> = {
  decode(json) {
    const all: TimeWindow[] = JSON.parse(json.toString());
    return scheduled(all, (time, until) => {
      const windows = all.filter((window) => isVisibleAt(window, time));
      const suffix = windows.length > 0 ? `:${hash('sha1', JSON.stringify(windows), 'base64url')}` : '';
      return { windows, suffix, until };
    });
  },
  weight: 4,
  equals: (held, loaded) => haveSameFuture(held, loaded, 'suffix'),
};

export type SalesReader = (arrival: Arrival) => Soon<Read<AtTime<Running>>>;

export function salesReader(cache: Cache, db: Database): SalesReader {
  const load = (): Promise<TimeWindow[]> => readSaleWindows(db, runningOrComing());
  return (arrival) => cache.read(cachePrefix.sales, load, AS_RUNNING, arrival);
}
