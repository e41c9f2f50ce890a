import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { FIRST_RELEASE } from '@taotao/e2e/release-command';
import { chartOf } from './chart.ts';
import { type Row, tableOf } from './report.ts';
import { timeRoutes } from './routes/time-routes.ts';
import { saleDay } from './sale-day/sale-day.ts';
import { salePrices } from './sale-prices/sale-prices.ts';
import { openStage, type Stage } from './stage.ts';
import { client } from './workloads/client.ts';
import { items } from './workloads/items.ts';
import { library } from './workloads/library.ts';
import { readsDuringSaves, saves } from './workloads/saves.ts';
import { soak } from './workloads/soak.ts';
import { staleness } from './workloads/staleness.ts';
import { startUp } from './workloads/start-up.ts';
import { streams } from './workloads/streams.ts';
import { homePage, warmContent, warmMenu } from './workloads/warm-reads.ts';
import { workers } from './workloads/workers.ts';

/** In this order: those on the demo shop alone come first, and `start` empties the cache. */
const WORKLOADS: Record<string, (stage: Stage) => Promise<Row[]>> = {
  content: warmContent,
  workers,
  library,
  client,
  busy: readsDuringSaves,
  saves,
  staleness,
  streams,
  menu: warmMenu,
  page: homePage,
  items,
  soak,
  start: startUp,
};

/** Each has a stage of its own, on both cores, and is given the release's `taotao.js`. */
const SALES: Record<string, (stage: Stage, release: string) => Promise<void>> = {
  'sale-day': saleDay,
  'sale-prices': async (stage, release) => console.log(tableOf(await salePrices(stage, release))),
};
const NAMES = [...Object.keys(SALES), ...Object.keys(WORKLOADS)];

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: NAMES.join(',') },
    runs: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '3' },
    items: { type: 'string', default: '1000000' },
    'soak-minutes': { type: 'string', default: '10' },
    'sale-seconds': { type: 'string', default: '8' },
    release: { type: 'string', default: FIRST_RELEASE },
    chart: { type: 'string' },
    routes: { type: 'boolean' },
  },
});
const countOf = (name: 'runs' | 'seconds' | 'items' | 'soak-minutes' | 'sale-seconds'): number =>
  /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : refuse(`--${name} takes a whole number`);
const chosen = values.only.split(',');
if (!chosen.every((name) => NAMES.includes(name))) refuse(`--only takes some of ${NAMES}`);
const compared = Object.entries(WORKLOADS).filter(([name]) => chosen.includes(name));
const options = {
  runs: countOf('runs'),
  seconds: countOf('seconds'),
  items: countOf('items'),
  soakMinutes: countOf('soak-minutes'),
  saleSeconds: countOf('sale-seconds'),
  release: values.release,
};

// Debian keeps servers outside an ordinary user's PATH.
process.env.PATH += ':/usr/sbin';
const programs = compared.length > 0 ? ['taskset', 'wrk', 'varnishd', 'nginx'] : [];
if (
  process.platform !== 'linux' ||
  cpus().length < 2 ||
  programs.some((name) => spawnSync('which', [name]).status !== 0)
) {
  refuse('The benchmark needs Linux, two cores and: apt-get install wrk varnish nginx-light');
}

async function onStage(pinned: boolean, use: (stage: Stage) => Promise<void>): Promise<void> {
  const stage = await openStage({ ...options, pinned });
  console.log(`${cpus()[0]?.model}, Node.js ${process.versions.node}, ${stage.system.mysql.flavour}\n`);
  await use(stage).finally(stage.stop);
}

async function compare(stage: Stage): Promise<void> {
  const rows: Row[] = [];
  try {
    for (const [name, run] of compared) {
      console.error(`Measuring ${name}…`);
      rows.push(...(await run(stage)));
    }
  } finally {
    console.log(tableOf(rows));
  }
  if (values.chart) await writeFile(values.chart, chartOf(rows));
}

if (values.routes) {
  await onStage(false, async (stage) => console.log(await timeRoutes(stage)));
} else {
  // First, since a pinned stage leaves this process on one core.
  for (const [, run] of Object.entries(SALES).filter(([name]) => chosen.includes(name))) {
    await onStage(false, (stage) => run(stage, stage.release()));
  }
  if (compared.length > 0) await onStage(true, compare);
}
