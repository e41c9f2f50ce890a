import { type Aggregator, AggregatorRegistry } from 'prom-client';
import type { Metric } from '../operations/reports.ts';

/** Where prom-client's own choice would hide one worker's trouble, or leave a metric out. */
const AGGREGATORS: [RegExp, Aggregator][] = [
  [/^nodejs_eventloop_lag_(p\d+_)?seconds$/, 'max'],
  [/^process_(open|max)_fds$/, 'max'],
  [/^process_start_time_seconds$/, 'min'],
];

export function combineMetrics(reports: Metric[][]): Promise<Metric[]> {
  const withAggregator = (metric: Metric): Metric => {
    const [, aggregator = metric.aggregator] = AGGREGATORS.find(([names]) => names.test(metric.name)) ?? [];
    return { ...metric, aggregator };
  };
  return AggregatorRegistry.aggregate(reports.map((metrics) => metrics.map(withAggregator))).getMetricsAsJSON();
}

/** What outlasts a worker: counters and histograms. */
export const cumulativeOf = (metrics: Metric[]): Metric[] => metrics.filter(({ type }) => String(type) !== 'gauge');
