import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chartOf } from './chart.ts';
import { type Row, tableOf } from './report.ts';
import { timeRoutes } from './routes/time-routes.ts';
import { openStage, type Stage } from './stage.ts';
import { items, soak } from './workloads/items.ts';
import { library } from './workloads/library.ts';
import { readsDuringSaves, saves } from './workloads/saves.ts';
import { staleness } from './workloads/staleness.ts';
import { startUp } from './workloads/start-up.ts';
import { homePage, warmContent, warmMenu } from './workloads/warm-reads.ts';

/** In this order: those on the demo shop alone come first, and `start` empties the cache. */
const WORKLOADS: Record<string, (stage: Stage) => Promise<Row[]>> = {
  content: warmContent,
  library,
  busy: readsDuringSaves,
  saves,
  staleness,
  menu: warmMenu,
  page: homePage,
  items,
  soak,
  start: startUp,
};

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(WORKLOADS).join(',') },
    runs: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '3' },
    items: { type: 'string', default: '1000000' },
    'soak-minutes': { type: 'string', default: '10' },
    chart: { type: 'string' },
    routes: { type: 'boolean' },
  },
});
const countOf = (name: 'runs' | 'seconds' | 'items' | 'soak-minutes'): number =>
  /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : refuse(`--${name} takes a whole number`);
const chosen = values.only.split(',');
if (!chosen.every((name) => name in WORKLOADS)) refuse(`--only takes some of ${Object.keys(WORKLOADS)}`);

// Debian keeps servers outside an ordinary user's PATH.
process.env.PATH += ':/usr/sbin';
if (
  cpus().length < 2 ||
  ['taskset', 'wrk', 'varnishd', 'nginx'].some((name) => spawnSync('which', [name]).status !== 0)
) {
  refuse('The benchmark needs Linux, two cores and: apt-get install wrk varnish nginx-light');
}

const stage = await openStage({
  runs: countOf('runs'),
  seconds: countOf('seconds'),
  items: countOf('items'),
  soakMinutes: countOf('soak-minutes'),
  pinned: !values.routes,
});

async function compare(): Promise<void> {
  const rows: Row[] = [];
  try {
    for (const [name, run] of Object.entries(WORKLOADS)) {
      if (!chosen.includes(name)) continue;
      console.error(`Measuring ${name}…`);
      rows.push(...(await run(stage)));
    }
  } finally {
    console.log(tableOf(rows));
  }
  if (values.chart) await writeFile(values.chart, chartOf(rows));
}

console.log(`${cpus()[0]?.model}, Node.js ${process.versions.node}, ${stage.system.mysql.flavour}\n`);
try {
  if (values.routes) console.log(await timeRoutes(stage));
  else await compare();
} finally {
  await stage.stop();
}
