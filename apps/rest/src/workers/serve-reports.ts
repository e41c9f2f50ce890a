import type { Worker } from 'node:cluster';
import type { CacheStats } from '@taotao/common';
import { createRegistry } from '@taotao/service';
import type { Metric, Topic } from '../operations/reports.ts';
import { combineMetrics, cumulativeOf } from './combine-metrics.ts';
import { type Counts, combineStats, countsOf } from './combine-stats.ts';
import { type FromWorker, sendTo } from './messages.ts';
import type { WorkerGroup } from './worker-group.ts';

/** A worker that takes longer is counted by its last report. */
const REPORT_LIMIT_MS = 500;

/** What is known under one worker number. */
interface Place {
  worker?: Worker;
  isListening?: boolean;
  stats?: CacheStats;
  metrics?: Metric[];
  /** The counts of the workers that have ended. */
  carried?: Counts;
  carriedMetrics: Promise<Metric[]>;
}

/** The supervisor's end of the channel: it answers any worker's question for the stats or the metrics of all. */
export function serveReports(group: WorkerGroup): void {
  const places = new Map<number, Place>();
  const rounds = new Map<number, (answered: Place) => void>();
  const registry = createRegistry();
  let roundCount = 0;
  let replaced = 0;

  /** Resolves with the places whose reports are new. */
  function askOthers(asker: Place, topic: Topic): Promise<Set<Place>> {
    const id = ++roundCount;
    const asked = [...places.values()].filter((place) => place !== asker && place.isListening);
    const answered = new Set<Place>();
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(limit);
        rounds.delete(id);
        resolve(answered);
      };
      const hear = (place: Place): void => {
        if (answered.add(place).size > asked.length) finish();
      };
      const limit = setTimeout(finish, REPORT_LIMIT_MS);
      rounds.set(id, hear);
      for (const { worker } of asked) sendTo(worker, { kind: 'ask-own', id, topic });
      hear(asker);
    });
  }

  function statsOfAll(asker: CacheStats, answered: Set<Place>): CacheStats {
    const workers = [...places.values()].map((place) => ({ ...place, hasAnswered: answered.has(place) }));
    return {
      ...combineStats(asker, workers),
      workers: { configured: group.size, answering: answered.size, replaced },
      startedAt: Math.round(performance.timeOrigin),
      now: Date.now(),
    };
  }

  async function metricsOfAll(): Promise<Metric[]> {
    // The supervisor's use of the machine counts too, and its start is rest's.
    const own = (await registry.getMetricsAsJSON()).filter(({ name }) => name.startsWith('process_'));
    const reports = [...places.values()].flatMap(({ metrics = [], carriedMetrics }) => [metrics, carriedMetrics]);
    return combineMetrics([...(await Promise.all(reports)), own]);
  }

  group.on('start', (number, worker) => {
    if (places.has(number)) replaced++;
    const place = places.get(number) ?? { carriedMetrics: Promise.resolve([]) };
    places.set(number, Object.assign(place, { worker }));
    worker.once('listening', () => Object.assign(place, { isListening: place.worker === worker }));
    worker.on('message', async (message: FromWorker) => {
      // A last message can arrive after the news of the end.
      if (message.kind === 'heartbeat' || place.worker !== worker) return;
      const { id, topic, report } = message;
      Object.assign(place, { [topic]: report });
      if (message.kind === 'own') return rounds.get(id)?.(place);
      const answered = await askOthers(place, topic);
      const all = topic === 'stats' ? statsOfAll(report as CacheStats, answered) : await metricsOfAll();
      sendTo(worker, { kind: 'all', id, report: all });
    });
  });

  group.on('end', (number) => {
    const place = places.get(number) as Place;
    const last = cumulativeOf(place.metrics ?? []);
    place.carried = countsOf(place);
    place.carriedMetrics = place.carriedMetrics.then((earlier) => combineMetrics([earlier, last]));
    place.worker = place.isListening = place.stats = place.metrics = undefined;
  });
}
