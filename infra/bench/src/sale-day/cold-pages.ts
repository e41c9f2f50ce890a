import { DEFAULT_PAGE_ROWS, MAX_PAGE_ROWS } from '@taotao/common';
import { ItemStatus } from '@taotao/model';
import { request } from 'undici';
import type { LargeShop } from '../large-shop.ts';
import type { List } from '../lists-of.ts';
import { interleave, median } from '../measure.ts';
import { limitRow, type Row, whole } from '../report.ts';
import type { Stage } from '../stage.ts';
import { dataOf, pagePath, type ShownPage } from './hot-set.ts';

const FIRST_PAGES = 100;
const PAST_THE_END = 1_000_000;
const DEEP_RUNS = 3;
const TREE_RUNS = 5;

export function listsByWidth({ categories: { roots, branches, leaves } }: LargeShop): [name: string, list: List][] {
  return [
    ['the whole shop', 'all'],
    ['the largest root', roots[0] as number],
    ['the largest branch', branches[0] as number],
    ['the largest leaf', leaves[0] as number],
    ['a middling root', roots[10] as number],
    ['a middling branch', branches[70] as number],
    ['a middling leaf', leaves[560] as number],
  ];
}

/** Empties the cache, and then has it hold the list's total and none of its pages. Gives the total. */
async function cacheOnlyTotal(stage: Stage, list: List): Promise<number> {
  await stage.sync(['']);
  return (await dataOf<ShownPage>(stage.rest.url + pagePath(list, PAST_THE_END))).total;
}

async function timeColdPage(url: string): Promise<{ ms: number; ids: string }> {
  const startedAt = performance.now();
  const { statusCode, headers, body } = await request(url);
  const text = await body.text();
  const ms = performance.now() - startedAt;
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}: ${text}`);
  const { rows }: ShownPage = JSON.parse(text).data;
  if (rows.length === 0 || headers['cache-status']?.includes('hit')) throw new Error(`${url} was empty, or not cold`);
  return { ms, ids: String(rows.map(({ id }) => id)) };
}

/** Pages may share what they load, so only the slowest of a list says what a cold one can cost. */
export async function firstPages(stage: Stage, shop: LargeShop): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, list] of listsByWidth(shop)) {
    const times: number[] = [];
    let total = 0;
    for (const size of [DEFAULT_PAGE_ROWS, MAX_PAGE_ROWS]) {
      total = await cacheOnlyTotal(stage, list);
      for (let page = 1; page <= Math.min(FIRST_PAGES, Math.ceil(total / size)); page++) {
        times.push((await timeColdPage(stage.rest.url + pagePath(list, page, size))).ms);
      }
    }
    const work = `Slowest of the first ${FIRST_PAGES} pages, cold: ${name} (${whole(total)} items)`;
    if (total > 0) rows.push(limitRow(work, Math.max(...times), 'ms', 100));
  }
  return rows;
}

/** `release` is another build's `taotao.js`. It runs on the same database, with a cache of its own. */
export async function deepPages(stage: Stage, shop: LargeShop, release: string): Promise<Row[]> {
  const released = await stage.system.addRest({ environment: { CACHE_KEY_PREFIX: 'released' } });
  released.command = release;
  await released.restart();
  const rows: Row[] = [];
  for (const [name, list] of listsByWidth(shop).slice(0, 5)) {
    const last = Math.ceil((await cacheOnlyTotal(stage, list)) / DEFAULT_PAGE_ROWS);
    if (last <= 2 * FIRST_PAGES) continue;
    const pages = [Math.ceil(last / 2), last];
    async function timeBoth(): Promise<[ours: number, theirs: number][]> {
      await Promise.all([cacheOnlyTotal(stage, list), stage.sync([''], released)]);
      const times: [number, number][] = [];
      for (const page of pages) {
        const ours = await timeColdPage(stage.rest.url + pagePath(list, page));
        const theirs = await timeColdPage(released.url + pagePath(list, page));
        if (ours.ids !== theirs.ids) throw new Error(`the release gives other items for ${pagePath(list, page)}`);
        times.push([ours.ms, theirs.ms]);
      }
      return times;
    }
    const [runs = []] = await interleave(DEEP_RUNS, [timeBoth]);
    for (const [index, page] of pages.entries()) {
      const medianOf = (side: 0 | 1): number => median(runs.map((run) => run[index]?.[side] ?? Number.NaN));
      const [ours, theirs] = [medianOf(0), medianOf(1)];
      rows.push({
        work: `Deep pages, cold: ${name}`,
        ours: `page ${whole(page)}: ${whole(ours)} ms`,
        against: `the release: ${whole(theirs)} ms`,
        ratio: ours / theirs,
        target: 'at most 1×',
        holds: ours <= theirs,
      });
    }
  }
  await released.kill();
  return rows;
}

export async function categoryTree(stage: Stage, itemId: number): Promise<Row[]> {
  const { db, system } = stage;
  const { count: stored } = await db
    .selectFrom('tb_item')
    .select(db.fn.countAll<number>().as('count'))
    .where('status', '!=', ItemStatus.deleted)
    .executeTakeFirstOrThrow();
  const timeAfter = (prepare: () => Promise<unknown>) => async (): Promise<number> => {
    await prepare();
    const startedAt = performance.now();
    const { data } = await system.api.get<{ count: number }[]>('/item-categories/tree');
    const ms = performance.now() - startedAt;
    const counted = data.reduce((sum, { count }) => sum + count, 0);
    if (counted !== stored) throw new Error(`the tree counts ${counted} items, and MySQL has ${stored}`);
    return ms;
  };
  async function takeOffSaleAndBack(): Promise<void> {
    for (const status of [ItemStatus.offSale, ItemStatus.onSale])
      await system.api.patch(`/items/${itemId}`, { status });
  }
  const [emptied = [], changed = []] = await interleave(TREE_RUNS, [
    timeAfter(() => stage.sync([''])),
    timeAfter(takeOffSaleAndBack),
  ]);
  const work = "admin's category tree with counts";
  return [
    limitRow(`${work}, after an item went off sale and on`, median(changed), 'ms', 200),
    limitRow(`${work}, with nothing cached`, median(emptied), 'ms', 200),
  ];
}
