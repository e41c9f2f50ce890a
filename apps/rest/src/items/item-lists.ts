import {
  type Arrival,
  type BatchReader,
  type Cache,
  type Read,
  type ReadOptions,
  worstSource,
} from '@taotao/cache-client';
import { type ItemSort, MAX_PAGE_ROWS } from '@taotao/common';
import { type Database, readIdsOnSale } from '@taotao/database';
import { cachePrefix } from '@taotao/model';
import { allOf, andThen, type Soon } from '../reads/compose.ts';
import { Compositions } from '../reads/compositions.ts';
import { ENVELOPE, type PartRead } from '../reads/part.ts';
import { Payload } from '../reads/payload.ts';
import type { AtTime } from '../reads/schedule.ts';
import { NO_SALES, type Running, type SalesReader, salesReader } from '../sales/running-sales.ts';
import { CategoryTotals, type TotalReader } from './category-totals.ts';
import type { Row, RowReaders } from './item-rows.ts';
import { RowsAnswer } from './rows-answer.ts';

interface ItemListQuery {
  cid: number | undefined;
  sort: ItemSort;
  page: number;
  rows: number;
}

/** Ids are cached in blocks, each with enough of the next that no page needs two. All page sizes share them. */
const BLOCK_IDS = 300;
/** Up to here a page's ids are loaded beside the total. A deeper page waits for it, to start from the nearer end. */
const SHALLOW_IDS = 10_000;
const KEPT_BYTES = 16 * 1024 * 1024;
/** A page's reader, and the block that it keeps alive. */
const PAGE_OVERHEAD_BYTES = 8 * 1024;

/** A page by price that is being read is also loaded as it will be after the boundaries this near, so that it stays warm. */
const AHEAD_MS = 5 * 60_000;
const AHEAD_BOUNDARIES = 2;
const READ_AHEAD_EVERY_MS = 5000;

type Block = readonly (number | null)[];

const AS_BLOCK: ReadOptions<Block> = { decode: (json) => JSON.parse(json.toString()) ?? [], weight: 2 };
const BY_PRICE = { prefixOf: cachePrefix.priceOrderOf, options: { ...AS_BLOCK, alsoUnder: cachePrefix.sales } };

/** The two ends of each order, and the prefix that its blocks lie under. */
const ORDERS = {
  newest: { front: 'newest', back: 'oldest', prefixOf: cachePrefix.listsOf, options: AS_BLOCK },
  price: { front: 'cheapest', back: 'dearest', ...BY_PRICE },
  '-price': { front: 'dearest', back: 'cheapest', ...BY_PRICE },
} as const;

const IGNORING_SALES: Read<AtTime<Running>> = { value: () => NO_SALES, source: 'memory' };

const EMPTY = new Payload(ENVELOPE, Buffer.from('{"total":0,"rows":[]}'), cachePrefix.categoryTree);

/** Where a page's ids are: `size` of them, from `start` in a block. */
interface Place {
  readBlock: (arrival: Arrival) => Soon<Read<Block>>;
  /** Whether the block counts from the list's far end. */
  isReversed: boolean;
  start: number;
  size: number;
  /** The total that it was worked out from, if it depends on that. */
  total?: number;
  /** That of the running sales. */
  suffix: string;
  selected?: { block: Block; readRows: BatchReader<Row> };
}

interface Page {
  query: ItemListQuery;
  place?: Place;
  answer: RowsAnswer<number>;
  readAheadAt: number;
}

/**
 * Composes pages of items from three kinds of entries: a block of ids, the categories' counts, and a row for each item.
 * A change of stock or title therefore loads one row, and no list. One of price also loads the blocks that go by price.
 *
 * @example
 * const { value, source } = await lists.read({ cid: 3, sort: 'price', page: 1, rows: 30 });
 */
export class ItemLists {
  readonly #pages = new Compositions<Page>(KEPT_BYTES);
  readonly #cache: Cache;
  readonly #db: Database;
  readonly #totals: CategoryTotals;
  readonly #readSales: SalesReader;
  readonly #readerOf: RowReaders;

  constructor(cache: Cache, db: Database, readerOf: RowReaders) {
    this.#cache = cache;
    this.#db = db;
    this.#totals = new CategoryTotals(cache, db);
    this.#readSales = salesReader(cache, db);
    this.#readerOf = readerOf;
  }

  read(query: ItemListQuery): PartRead {
    const arrival = this.#cache.arrival();
    const soonSales = query.sort === 'newest' ? IGNORING_SALES : this.#readSales(arrival);
    return andThen(allOf([this.#totals.readerOf(query.cid ?? 'all', arrival), soonSales]), ([tree, sales]) => {
      if (!tree.value) return { value: EMPTY, source: tree.source };
      const key = `${query.cid} ${query.sort} ${query.page} ${query.rows}`;
      const page = this.#pages.get(key, (resize) => createPage(query, resize));
      return andThen(this.#readPage(page, tree.value, sales.value, arrival), (read) => ({
        value: read.value,
        source: worstSource([tree, sales, read]),
      }));
    });
  }

  #readPage(page: Page, readTotal: TotalReader, runningAt: AtTime<Running>, arrival: Arrival): PartRead {
    const sales = runningAt(Date.now());
    const soonTotal = readTotal(arrival);
    const soonRows = isShallow(page.query)
      ? this.#readRows(page, sales, arrival)
      : andThen(soonTotal, (total) => this.#readRows(page, sales, arrival, total.value));
    return andThen(allOf([soonTotal, soonRows]), ([total, rows]) => {
      const now = Date.now();
      const running = runningAt(now);
      // A sale began or ended during a load, so the order no longer fits the prices.
      if (running.suffix !== sales.suffix) return this.#readPage(page, readTotal, runningAt, arrival);
      if (running.until - now < AHEAD_MS && now >= page.readAheadAt) this.#readAhead(page, runningAt, now);
      const value = page.answer.payloadAt(now, rows.value, total.value, running.until);
      return { value, source: worstSource([total, rows]) };
    });
  }

  #readAhead(page: Page, runningAt: AtTime<Running>, now: number): void {
    page.readAheadAt = now + READ_AHEAD_EVERY_MS;
    if (!isShallow(page.query)) return;
    let { until } = runningAt(now);
    for (let left = AHEAD_BOUNDARIES; left > 0 && until - now < AHEAD_MS; left--) {
      const running = runningAt(until);
      // If this load fails, the first reader after the boundary makes it.
      Promise.resolve(this.#readRows({ query: page.query }, running, this.#cache.arrival())).catch(() => {});
      ({ until } = running);
    }
  }

  #placeOf({ cid, sort, page, rows }: ItemListQuery, { suffix, windows }: Running, total: number | undefined): Place {
    const { front, back, prefixOf, options } = ORDERS[sort];
    const before = (page - 1) * rows;
    const size = total === undefined ? rows : Math.max(0, Math.min(rows, total - before));
    const after = total === undefined ? Number.POSITIVE_INFINITY : Math.max(0, total - before - rows);
    const isReversed = after < before;
    const [first, skipped] = isReversed ? [back, after] : [front, before];
    const offset = skipped - (skipped % BLOCK_IDS);
    const blockKey = `${prefixOf(cid ?? 'all')}:${first}:${offset}${suffix}`;
    const load = async (): Promise<unknown> => {
      const limit = BLOCK_IDS + MAX_PAGE_ROWS;
      const ids = await readIdsOnSale(this.#db, { cid, first, offset, limit, running: windows });
      // As "not found", a flood of pages past the end gets only the cache's low-priority share.
      return ids.length > 0 ? ids : null;
    };
    const readBlock = (arrival: Arrival): Soon<Read<Block>> => this.#cache.read(blockKey, load, options, arrival);
    return { readBlock, isReversed, start: skipped - offset, size, total, suffix };
  }

  #readRows(
    page: Pick<Page, 'query' | 'place'>,
    sales: Running,
    arrival: Arrival,
    total?: number,
  ): Soon<Read<readonly Row[]>> {
    if (page.place?.suffix !== sales.suffix || page.place.total !== total) {
      page.place = this.#placeOf(page.query, sales, total);
    }
    const { place } = page;
    return andThen(place.readBlock(arrival), (ids) => {
      if (place.selected?.block !== ids.value) {
        const onPage = ids.value.slice(place.start, place.start + place.size);
        if (place.isReversed) onPage.reverse();
        place.selected = { block: ids.value, readRows: this.#readerOf(onPage.filter((id) => id !== null)) };
      }
      return andThen(place.selected.readRows(arrival), (rows) => ({
        value: rows.value,
        source: worstSource([ids, rows]),
      }));
    });
  }
}

const isShallow = ({ page, rows }: ItemListQuery): boolean => page * rows <= SHALLOW_IDS;

function createPage(query: ItemListQuery, resize: (bytes: number) => void): Page {
  // A change of a count below the list is always sent with the list's own prefix.
  const keys = [cachePrefix.categoryTree, cachePrefix.listsOf(query.cid ?? 'all')];
  if (query.sort !== 'newest') keys.push(cachePrefix.sales);
  const answer = new RowsAnswer<number>({
    render: (rows, total) => ({
      json: `{"total":${total},"rows":[${rows.flatMap((row) => (row.isOnSale ? row.json : [])).join()}]}`,
      keys: [...keys, ...rows.map(({ key }) => key)],
    }),
    onRender: (bytes) => resize(PAGE_OVERHEAD_BYTES + bytes),
  });
  return { query, answer, readAheadAt: 0 };
}
