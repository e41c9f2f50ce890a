import { isVisibleAt } from '@taotao/common';
import { Pool } from 'undici';
import { FIRST_ITEM_ID } from '../large-shop.ts';
import { percentile } from '../measure.ts';
import { type Row, whole } from '../report.ts';
import { itemPath } from '../sale-day/hot-set.ts';
import { atRate, inLanes } from '../sale-day/traffic.ts';
import type { Stage } from '../stage.ts';
import type { LargeSale } from './large-sale.ts';

const READS_PER_SECOND = 1000;
const HOT_ITEMS = 1000;
const CART_ITEMS = 10;
const WARM_UP_MS = 8000;
const PHASE_MS = 4000;

type Shown = { id: number; price: number; listPrice?: number };
type Outcome = { kind: string; ms: number; verdict: 'right' | 'wrong' | 'failed'; sawSale: boolean };

const anyOf = <Value>(values: Value[]): Value => values[Math.floor(Math.random() * values.length)] as Value;

/** Reads before, during and after the sale, and checks each price and each order against the clock. */
export async function acrossBoundaries(stage: Stage, sale: LargeSale, listPaths: string[]): Promise<Row[]> {
  const startAt = Date.now() + WARM_UP_MS + PHASE_MS;
  const window = { startAt, endAt: startAt + PHASE_MS };
  await stage.system.api.patch(`/campaigns/${sale.campaignId}`, { ...window, armed: true });

  const inSale = [...sale.prices.keys()];
  const hot = [...inSale.slice(0, HOT_ITEMS), ...[...sale.others.keys()].slice(0, HOT_ITEMS)];
  const cart = (): string => `/rest/item/batch?ids=${Array.from({ length: CART_ITEMS }, () => anyOf(hot))}`;
  const mix: [kind: string, path: () => string][] = [
    ...Array(5).fill(['Items', () => itemPath(anyOf(hot))]),
    ['Items', () => itemPath(anyOf(inSale))],
    ['Carts', cart],
    ...Array(3).fill(['Lists by price', () => anyOf(listPaths)]),
  ];

  function fits(path: string, shown: Shown[], isRunning: boolean): boolean {
    const priceOf = ({ id, listPrice }: Shown): number | undefined =>
      sale.prices.get(id)?.[isRunning ? 'sale' : 'list'] ?? sale.others.get(id) ?? listPrice;
    const direction = path.includes('sort=-price') ? -1 : Number(path.includes('sort=price'));
    const isInOrder = (row: Shown, at: number): boolean => direction * (row.price - (shown[at - 1] ?? row).price) >= 0;
    // The demo shop's items have sales of their own.
    const hasItsPrice = (row: Shown): boolean => row.id < FIRST_ITEM_ID || row.price === priceOf(row);
    return shown.length > 0 && shown.every((row, at) => hasItsPrice(row) && isInOrder(row, at));
  }

  const pool = new Pool(stage.rest.url, { connections: 128 });
  async function read(kind: string, path: string, dueAt: number): Promise<Outcome> {
    const askedAt = Date.now();
    const { statusCode, body } = await pool.request({ method: 'GET', path });
    const text = await body.text();
    const [ms, times] = [performance.now() - dueAt, [askedAt, Date.now()]];
    if (statusCode !== 200) return { kind, ms, verdict: 'failed', sawSale: false };
    const { data } = JSON.parse(text);
    const shown: Shown[] = data.rows ?? [data].flat();
    const isRight = times.some((time) => fits(path, shown, isVisibleAt(window, time)));
    return { kind, ms, verdict: isRight ? 'right' : 'wrong', sawSale: !fits(path, shown, false) };
  }

  await inLanes([...hot.map(itemPath), ...listPaths], (path) => read('', path, 0));
  const run = (until: number): Promise<Outcome[]> =>
    atRate(READS_PER_SECOND, AbortSignal.timeout(Math.max(0, until - Date.now())), (dueAt, index) => {
      const [kind, path] = mix[index % mix.length] as (typeof mix)[number];
      return read(kind, path(), dueAt).catch(() => ({ kind, ms: 0, verdict: 'failed', sawSale: false }));
    });
  await run(startAt - PHASE_MS);
  if (Date.now() >= startAt) throw new Error('the sale began before the cache was warm');
  const outcomes = await run(window.endAt + PHASE_MS).finally(() => pool.destroy());
  if (!outcomes.some(({ sawSale }) => sawSale)) throw new Error('no read saw the sale');

  const work = `Across its start and end, ${whole(READS_PER_SECOND)} reads a second`;
  const countOf = (verdict: string): string => whole(outcomes.filter((one) => one.verdict === verdict).length);
  const times = [...new Set(mix.map(([kind]) => kind))].map((kind) => {
    const all = outcomes.flatMap((one) => (one.kind === kind ? one.ms : []));
    return {
      work,
      ours: `${kind}: ${percentile(all, 0.99).toFixed(1)} ms at p99, slowest ${whole(Math.max(...all))} ms`,
    };
  });
  return [
    { work, ours: `${countOf('failed')} failed and ${countOf('wrong')} wrong of ${whole(outcomes.length)}` },
    ...times,
  ];
}
