import { median, memoryMb } from '../measure.ts';
import { limitRow, type Row, whole } from '../report.ts';
import type { Stage } from '../stage.ts';
import { wrk } from '../wrk.ts';
import { itemTraffic } from './item-traffic.ts';

export const MEMORY_LIMIT_MB = 250;
const SAMPLE_SECONDS = 2;
const PERIODS = 10;
const MOST_GROWTH = 1.05;

/** Popular items, items from anywhere and carts, at full speed. The first third is for filling, and the others must be level. */
export async function soak(stage: Stage): Promise<Row[]> {
  const { items, soakMinutes } = stage.options;
  const shop = await stage.largeShop();
  const { item, cart, zipf } = itemTraffic(stage, shop);
  const anyIndex = `math.random(${items})`;
  const lua = `n % 20 == 0 and ${cart(() => anyIndex)} or ${item(`n % 2 == 0 and ${zipf} or ${anyIndex}`)}`;
  const samples: { residentMb: number; cachedMb: number }[] = [];
  let requests = 0;
  for (let sample = 0; sample < (60 * soakMinutes) / SAMPLE_SECONDS; sample++) {
    requests += (await wrk(stage, stage.rest.url, { lua }, SAMPLE_SECONDS)).requests;
    await stage.sync([`item:${shop.itemIdAt(sample % items)}`, ...(sample % 5 === 0 ? ['item-list'] : [])]);
    const { memory } = await stage.stats();
    samples.push({ residentMb: await memoryMb(stage.rest.pid, 'VmRSS'), cachedMb: memory.bytes / 1e6 });
  }
  const mediansOf = (parts: number, field: 'residentMb' | 'cachedMb'): number[] =>
    Array.from({ length: parts }, (_, part) =>
      median(
        samples.slice((part * samples.length) / parts, ((part + 1) * samples.length) / parts).map((one) => one[field]),
      ),
    );
  const series = (field: 'residentMb' | 'cachedMb'): string => `${mediansOf(PERIODS, field).map(whole).join(', ')} MB`;
  const [, middle = 0, last = 0] = mediansOf(3, 'residentMb');
  const work = `Memory of rest in a ${soakMinutes}-minute soak of ${whole(requests)} requests`;
  return [
    limitRow(work, await memoryMb(stage.rest.pid, 'VmHWM'), 'MB at its peak', MEMORY_LIMIT_MB),
    { work, ours: `in each tenth: ${series('residentMb')}`, against: `of which entries: ${series('cachedMb')}` },
    {
      work,
      ours: `last third: ${whole(last)} MB`,
      against: `middle third: ${whole(middle)} MB`,
      ratio: last / middle,
      target: `under ${MOST_GROWTH}×`,
      holds: last / middle < MOST_GROWTH,
    },
  ];
}
