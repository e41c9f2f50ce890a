import { median } from '../measure.ts';
import { markdownTable, whole } from '../report.ts';
import type { Stage } from '../stage.ts';
import { callAdmin } from './call-admin.ts';
import { callRest } from './call-rest.ts';
import { RouteTimer } from './route-timer.ts';
import { sampleShop } from './sample-shop.ts';

async function timeOnce({ system, rest, db, options }: Stage): Promise<RouteTimer[]> {
  const timers = [
    new RouteTimer(rest.url, system.syncToken),
    new RouteTimer(system.admins[0].url, system.apiToken),
  ] as const;
  for (let round = 0; round < options.runs; round++) {
    const sample = await sampleShop(db);
    await callRest(timers[0], sample);
    await callAdmin(timers[1], sample);
  }
  return [...timers];
}

/** A table of every route of both services, slowest first, on the demo shop and then on the large one. */
export async function timeRoutes(stage: Stage): Promise<string> {
  const timesOf = (timers: RouteTimer[]): Map<string, number[]> => new Map(timers.flatMap(({ times }) => [...times]));
  const small = timesOf(await timeOnce(stage));
  await stage.largeShop();
  const timers = await timeOnce(stage);
  const rows = [...timesOf(timers)]
    .sort(([, a], [, b]) => Math.max(...b) - Math.max(...a))
    .map(([route, times]) => [
      route,
      ...[median(small.get(route) ?? []), median(times), Math.max(...times)].map(whole),
    ]);
  const untimed = (await Promise.all(timers.map((timer) => timer.untimed()))).flat();
  const large = `${whole(stage.options.items)} items`;
  const table = markdownTable(['Route', 'Demo shop, median ms', `${large}, median ms`, 'Slowest'], rows);
  return `${table}\n\nNot timed: ${untimed.join(', ') || 'none'}`;
}
