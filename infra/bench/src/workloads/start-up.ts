import { MAX_SYNC_PREFIXES } from '@taotao/common';
import { bodyOf, interleave, median } from '../measure.ts';
import { limitRow, type Row } from '../report.ts';
import type { Stage } from '../stage.ts';
import { BANNERS } from './warm-reads.ts';

const MORE_THAN_THE_LOG_HOLDS = 11_000;

export async function startUp(stage: Stage): Promise<Row[]> {
  for (let first = 0; first < MORE_THAN_THE_LOG_HOLDS; first += MAX_SYNC_PREFIXES) {
    await stage.sync(
      Array.from({ length: MAX_SYNC_PREFIXES }, (_, index) => `item:${160_000_000_000_000 + first + index}`),
    );
  }
  async function measure(): Promise<number> {
    await stage.rest.kill();
    const startedAt = performance.now();
    await stage.rest.restart();
    await bodyOf(stage.rest.url + BANNERS);
    return performance.now() - startedAt;
  }
  const [times = []] = await interleave(stage.options.runs, [measure]);
  return [limitRow('Start of rest to its first answer, with a full change log', median(times), 'ms', 1000)];
}
