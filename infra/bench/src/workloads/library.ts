import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { bodyOf, interleave, median } from '../measure.ts';
import { CONTENDER_NAMES } from '../peers/start-contender.ts';
import { type Row, ratioRow } from '../report.ts';
import { ON_SERVER_CORE, type Stage } from '../stage.ts';
import { BANNERS } from './warm-reads.ts';

const LAYERS = { memory: 'Library: memory hit', redis: 'Library: Redis hit, 100 in flight' };

export async function library(stage: Stage): Promise<Row[]> {
  const [taskset = '', ...command] = [...ON_SERVER_CORE, process.execPath, await stage.bundle('library-program')];
  const text = await bodyOf(stage.rest.url + BANNERS);
  const rows: Row[] = [];
  for (const [layer, work] of Object.entries(LAYERS)) {
    const measurements = ['read', 'getOrLoad', 'bento'].map((name) => async () => {
      const args = [...command, name, layer, String(stage.options.seconds), stage.system.redis.url, text];
      return Number((await promisify(execFile)(taskset, args)).stdout);
    });
    const [fastPath = 0, plain = 0, theirs = 0] = (await interleave(stage.options.runs, measurements)).map(median);
    const bento: [string, number] = [CONTENDER_NAMES.bentoFastest, theirs];
    rows.push(
      ratioRow(`${work}, by \`read\``, fastPath, bento, 2),
      ratioRow(`${work}, by \`getOrLoad\``, plain, bento, 2),
    );
  }
  return rows;
}
