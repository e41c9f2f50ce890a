import { readFile } from 'node:fs/promises';
import type { ServiceProcess } from '@taotao/e2e';
import { waitUntil } from '@taotao/servers';
import { bodyOf, interleave, median } from '../measure.ts';
import type { Row } from '../report.ts';
import { ON_SERVER_CORE, type Stage } from '../stage.ts';
import { wrk } from '../wrk.ts';
import { BANNERS } from './warm-reads.ts';

const WORKERS = 2;
const MOST_OVERHEAD = 1.1;
/** Linux counts CPU time in hundredths of a second. */
const MICROS_PER_TICK = 10_000;

/** The CPU time of a process and of each of its children, in user and kernel mode. */
async function cpuMicrosOf(pid: number | string | undefined): Promise<number> {
  const [stat = '', children = ''] = await Promise.all(
    ['stat', `task/${pid}/children`].map((file) => readFile(`/proc/${pid}/${file}`, 'utf8')),
  );
  const [user, kernel] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12);
  const below = await Promise.all((children.match(/\d+/g) ?? []).map(cpuMicrosOf));
  return below.reduce((sum, micros) => sum + micros, (Number(user) + Number(kernel)) * MICROS_PER_TICK);
}

/** Both run on the server's core, away from wrk. So this shows what workers cost, and not what more cores give. */
export async function workers(stage: Stage): Promise<Row[]> {
  const start = (count: number): Promise<ServiceProcess> =>
    stage.system.addRest({ wrapper: ON_SERVER_CORE, environment: { REST_WORKERS: String(count) } });
  const rests = [await start(WORKERS), await start(1)] as const;
  try {
    await waitUntil('every worker', async () => rests[0].output().match(/"listening"/g)?.length === WORKERS);
    const bodies = await Promise.all(rests.map(({ url }) => bodyOf(url + BANNERS)));
    if (bodies[0] !== bodies[1]) throw new Error('workers give another body');
    const measurements = rests.map(({ pid, url }) => async () => {
      const before = await cpuMicrosOf(pid);
      const { requests } = await wrk(stage, url, { paths: [BANNERS] });
      return ((await cpuMicrosOf(pid)) - before) / requests;
    });
    await interleave(2, measurements);
    const [several = 0, one = 0] = (await interleave(stage.options.runs, measurements)).map(median);
    return [
      {
        work: `Warm content list with REST_WORKERS=${WORKERS}: CPU time for each request`,
        ours: `${several.toFixed(1)} µs`,
        against: `one process: ${one.toFixed(1)} µs`,
        ratio: several / one,
        target: `at most ${MOST_OVERHEAD}×`,
        holds: several / one <= MOST_OVERHEAD,
      },
    ];
  } finally {
    await Promise.all(rests.map((rest) => rest.terminate()));
  }
}
