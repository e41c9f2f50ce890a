import { DEFAULT_PAGE_ROWS } from '@taotao/common';
import type { List } from '../lists-of.ts';
import { bodyOf, interleave, median, race } from '../measure.ts';
import { type Row, ratioRow, whole } from '../report.ts';
import { listsByWidth } from '../sale-day/cold-pages.ts';
import { dataOf, itemPath, pagePath, type ShownPage } from '../sale-day/hot-set.ts';
import { ON_SERVER_CORE, type Stage } from '../stage.ts';
import { acrossBoundaries } from './across-boundaries.ts';
import { createLargeSale, type LargeSale, msOf } from './large-sale.ts';

const SORTS = ['price', '-price'];
const RUNS = 3;

const byPrice = (list: List, page: number): string[] => SORTS.map((sort) => `${pagePath(list, page)}&sort=${sort}`);

async function countPages({ rest }: Stage, list: List): Promise<number> {
  return Math.ceil((await dataOf<ShownPage>(rest.url + pagePath(list, 1))).total / DEFAULT_PAGE_ROWS);
}

async function arming({ system }: Stage, { campaignId, prices, setMs }: LargeSale): Promise<Row[]> {
  const call = (action: string) => (): Promise<number> =>
    msOf(async () => {
      const { live } = await system.api.post(`/campaigns/${campaignId}/${action}`, undefined);
      if (!live) throw new Error(`${action} was not live`);
    });
  const [armed = [], withdrawn = []] = await interleave(RUNS, [call('arm'), call('withdraw')]);
  const work = `A campaign of ${whole(prices.size)} prices`;
  return [
    { work, ours: `setting them: ${whole(setMs)} ms` },
    { work, ours: `arming, until live: ${whole(Math.max(...armed))} ms at most` },
    { work, ours: `withdrawing: ${whole(Math.max(...withdrawn))} ms at most` },
  ];
}

/** With nothing cached, so each also counts its list. */
async function coldPages(stage: Stage, lists: [string, List][]): Promise<Row[]> {
  async function slowerSort(list: List, page: number): Promise<string> {
    const timeCold = (path: string) => async (): Promise<number> => {
      await stage.sync(['']);
      return msOf(() => bodyOf(stage.rest.url + path));
    };
    return whole(Math.max(...(await interleave(RUNS, byPrice(list, page).map(timeCold))).map(median)));
  }
  const rows: Row[] = [];
  for (const [name, list] of lists) {
    const middle = Math.ceil((await countPages(stage, list)) / 2);
    if (middle === 0) continue;
    const [first, deep] = [await slowerSort(list, 1), await slowerSort(list, middle)];
    rows.push({
      work: `By price during the sale, cold: ${name}`,
      ours: `page 1: ${first} ms; page ${whole(middle)}: ${deep} ms`,
    });
  }
  return rows;
}

/** Both processes are new, since one that has served other routes is slower for good. */
async function itemsWithoutSale(stage: Stage, { others }: LargeSale, release: string): Promise<Row> {
  const ours = await stage.system.addRest({ wrapper: ON_SERVER_CORE });
  const theirs = await stage.system.addRest({ wrapper: ON_SERVER_CORE, environment: { CACHE_KEY_PREFIX: 'released' } });
  theirs.command = release;
  await theirs.restart();
  const paths = [...others.keys()].slice(0, 1000).map(itemPath);
  const contenders = [ours, theirs].map(({ url, kill }) => ({ kind: 'taotao' as const, url, stop: kill }));
  const [rate = 0, released = 0] = await race(stage, contenders, () => ({ paths }));
  await Promise.all(contenders.map(({ stop }) => stop()));
  return ratioRow('Warm items without a sale, during it', rate, ['the release', released]);
}

export async function salePrices(stage: Stage, release: string): Promise<Row[]> {
  const shop = await stage.largeShop();
  const sale = await createLargeSale(stage);
  const lists = listsByWidth(shop);
  const rows = await arming(stage, sale);
  const listPaths: string[] = [];
  for (const [, list] of lists) {
    const pages = Math.min(3, await countPages(stage, list));
    for (let page = 1; page <= pages; page++) listPaths.push(...byPrice(list, page));
  }
  rows.push(...(await acrossBoundaries(stage, sale, listPaths)));
  await stage.system.api.patch(`/campaigns/${sale.campaignId}`, { endAt: null });
  return [...rows, ...(await coldPages(stage, lists)), await itemsWithoutSale(stage, sale, release)];
}
