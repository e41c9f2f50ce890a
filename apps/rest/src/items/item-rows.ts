import type { BatchReader, Cache, ReadOptions } from '@taotao/cache-client';
import { JsonUtils } from '@taotao/common';
import type { Database } from '@taotao/database';
import { cachePrefix, ItemStatus } from '@taotao/model';
import type { Logger } from '@taotao/service';
import { haveSameFuture } from '../reads/schedule.ts';
import { isItemAndSales, PAIR_WEIGHT, pricedBy, shownOf } from '../sales/priced-item.ts';
import { idIn, loadRows } from './item-queries.ts';

/** An item as lists, batches and shelves show it at one time. */
export interface ShownRow {
  readonly key: string;
  /** With one byte in each character. The text `null` for an item that is unknown or deleted. */
  readonly json: string;
  readonly isOnSale: boolean;
  readonly until: number;
}

export interface Row {
  at(time: number): ShownRow;
}

/** Gives what reads the rows of these distinct items. It loads those that are missing in one query. */
export type RowReaders = (ids: readonly number[]) => BatchReader<Row>;

export const inBytes = (text: string): string => Buffer.from(text).toString('latin1');

/** The row of an item that is on sale at its list price, or of none. */
class PlainRow implements Row, ShownRow {
  readonly key: string;
  readonly json: string;

  constructor(key: string, json: string) {
    this.key = key;
    this.json = json;
  }

  get isOnSale(): boolean {
    return this.json !== 'null';
  }

  get until(): number {
    return Number.POSITIVE_INFINITY;
  }

  at(): ShownRow {
    return this;
  }
}

export const AS_ROW: ReadOptions<Row> = {
  decode(bytes, key) {
    if (!isItemAndSales(bytes)) return new PlainRow(key, shownOf(bytes).toString('latin1'));
    const at = pricedBy(bytes, (item, price, until) => {
      const json = inBytes(JsonUtils.objectToJson({ ...item, ...price }));
      return { key, json, isOnSale: item.status === ItemStatus.onSale, until };
    });
    return { at };
  },
  weight: (bytes) => (isItemAndSales(bytes) ? PAIR_WEIGHT : 1),
  // A sync of `item-list` alone must renew what the lists show.
  alsoUnder: cachePrefix.itemLists,
  equals: (held, loaded) => haveSameFuture(held.at.bind(held), loaded.at.bind(loaded), 'json'),
};

export function rowReaders(cache: Cache, db: Database, logger: Logger): RowReaders {
  const keyOf = (id: number): string => `${cachePrefix.item(id)}:row`;
  const load = (keys: string[]): Promise<unknown[]> => loadRows(db, keys.map(idIn), logger);
  return (ids) => cache.batchReader(ids.map(keyOf), load, AS_ROW);
}
