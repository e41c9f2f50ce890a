import type { Arrival, BatchReader, Cache, Read, ReadOptions } from '@taotao/cache-client';
import type { ItemTotals } from '@taotao/common';
import {
  type CategoryParents,
  countItemsIn,
  type Database,
  PARALLEL_COUNTS,
  pageItems,
  readCategoryParents,
} from '@taotao/database';
import { cachePrefix, ItemStatus } from '@taotao/model';
import { LRUCache } from 'lru-cache';
import { andThen, type Soon } from '../reads/compose.ts';
import { idIn } from './item-queries.ts';

/** A list over more categories than this is counted whole, since an entry for each would crowd the memory. */
const MAX_ADDED_UP = 5000;
/** The readers of the lists in use name a category once for each level above it. */
const KEPT_KEYS = 6 * MAX_ADDED_UP;

type Counts = readonly [onSale: number, offSale: number];
export type TotalReader = (arrival: Arrival) => Soon<Read<number>>;

const AS_COUNTS: ReadOptions<Counts> = { decode: (json) => JSON.parse(json.toString()), weight: 1 };
const AS_TOTAL: ReadOptions<number> = { decode: (json) => Number(json.toString()), weight: 1 };

class CategoryTree {
  readonly cids: ReadonlySet<number>;
  /** Kept here, so that they go when the tree changes. */
  readonly readers = new LRUCache<number | 'all', TotalReader>({ maxSize: KEPT_KEYS });
  readonly #children = new Map<number | null, number[]>();

  constructor(parents: CategoryParents) {
    this.cids = new Set(parents.map(([cid]) => cid));
    for (const [cid, parent] of parents) {
      if (!this.#children.get(parent)?.push(cid)) this.#children.set(parent, [cid]);
    }
  }

  /** The categories whose items are in this list. */
  within(list: number | 'all'): number[] {
    if (list === 'all') return [...this.cids];
    // A set, since adopted rows can form a cycle.
    const found = new Set([list]);
    for (const cid of found) for (const child of this.#children.get(cid) ?? []) found.add(child);
    return [...found].filter((cid) => this.cids.has(cid));
  }
}

const AS_TREE: ReadOptions<CategoryTree> = {
  decode: (json) => new CategoryTree(JSON.parse(json.toString())),
  weight: 20,
};

/**
 * The totals of item lists. Each category's own count is cached, and a list's total is the sum of those within it, so a
 * change recounts one category. They add up on reading, and not in a loader, which must never read the cache.
 */
export class CategoryTotals {
  readonly #cache: Cache;
  readonly #db: Database;

  constructor(cache: Cache, db: Database) {
    this.#cache = cache;
    this.#db = db;
  }

  /** What reads the list's total, or undefined if no category is within it. Ask again for each request. */
  readerOf(list: number | 'all', arrival: Arrival): Soon<Read<TotalReader | undefined>> {
    return andThen(this.#readTree(arrival), ({ value: tree, source }) => ({
      value: tree.readers.get(list) ?? this.#createReader(tree, list),
      source,
    }));
  }

  /** Null unless every count is known to be current, even for rows that were changed with no sync call. */
  async ofEachCategory(): Promise<ItemTotals> {
    if (Number.isFinite(this.#cache.maxAgeMs)) return null;
    const cids = (await this.#readTree()).value.within('all');
    if (cids.length > MAX_ADDED_UP) return null;
    const parts = Array.from({ length: PARALLEL_COUNTS }, async (_, part) => {
      const some = cids.filter((_cid, index) => index % PARALLEL_COUNTS === part);
      const { value: counts } = await this.#countsReader(some)();
      return counts.map(([onSale, offSale], index) => ({ cid: some[index] as number, onSale, offSale }));
    });
    return (await Promise.all(parts)).flat();
  }

  #readTree(arrival?: Arrival): Soon<Read<CategoryTree>> {
    return this.#cache.read(cachePrefix.categoryTree, this.#loadTree, AS_TREE, arrival);
  }

  #createReader(tree: CategoryTree, list: number | 'all'): TotalReader | undefined {
    const cids = tree.within(list);
    if (cids.length === 0) return undefined;
    const reader = cids.length > MAX_ADDED_UP ? this.#wholeReader(list) : addingUp(this.#countsReader(cids));
    tree.readers.set(list, reader, { size: Math.min(cids.length, MAX_ADDED_UP) });
    return reader;
  }

  #countsReader(cids: number[]): BatchReader<Counts> {
    const keys = cids.map((cid) => `${cachePrefix.listsOf(cid)}:counts`);
    return this.#cache.batchReader(keys, this.#loadCounts, AS_COUNTS);
  }

  #wholeReader(list: number | 'all'): TotalReader {
    const query = { cid: list === 'all' ? undefined : list, statuses: [ItemStatus.onSale], page: 1, rows: 1 };
    // On one connection, since a load place stands for one.
    const load = async (): Promise<number> => (await this.#db.connection().execute((db) => pageItems(db, query))).total;
    return (arrival) => this.#cache.read(`${cachePrefix.listsOf(list)}:total`, load, AS_TOTAL, arrival);
  }

  readonly #loadTree = (): Promise<CategoryParents> => readCategoryParents(this.#db);

  readonly #loadCounts = (keys: string[]): Promise<number[][]> => {
    return countItemsIn(this.#db, keys.map(idIn), [ItemStatus.onSale, ItemStatus.offSale]);
  };
}

function addingUp(readCounts: BatchReader<Counts>): TotalReader {
  let last: { counts: readonly Counts[]; total: number } | undefined;
  return (arrival) =>
    andThen(readCounts(arrival), ({ value: counts, source }) => {
      if (last?.counts !== counts) last = { counts, total: counts.reduce((sum, [onSale]) => sum + onSale, 0) };
      return { value: last.total, source };
    });
}
