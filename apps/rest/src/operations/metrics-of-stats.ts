import type { CacheStats } from '@taotao/common';
import { Counter, Gauge, Registry } from 'prom-client';
import type { Metric } from './reports.ts';

interface StatsMetric {
  name: string;
  help: string;
  label?: string;
  /** One number, or one for each value of the label. */
  values: (stats: CacheStats) => number | Record<string, number> | undefined;
}

const METRICS: StatsMetric[] = [
  { name: 'cache_reads_total', help: 'Reads, by where the answer came from', label: 'source', values: (s) => s.reads },
  { name: 'cache_loads_total', help: 'Queries sent to MySQL, or refused', label: 'outcome', values: (s) => s.loads },
  {
    name: 'cache_epoch_changes_total',
    help: 'Times that the change log began anew',
    values: (s) => s.redis.epochChanges,
  },
  { name: 'cache_audit_checks_total', help: 'Entries compared with MySQL', values: (s) => s.audit.checked },
  { name: 'cache_audit_differences_total', help: 'Entries that differed from MySQL', values: (s) => s.audit.differed },
  {
    name: 'cache_log_trusted',
    help: '1 while the change log can be relied on',
    values: (s) => Number(s.redis.trusted),
  },
  { name: 'cache_memory_bytes', help: 'Estimated size of the entries in memory', values: (s) => s.memory.bytes },
  { name: 'cache_memory_entries', help: 'Entries in memory', values: (s) => s.memory.entries },
  {
    name: 'cache_oversized_entries',
    help: 'Entries too large for the memory budget',
    values: (s) => s.memory.oversized,
  },
  {
    name: 'cache_breaker_open',
    help: '1 while a Redis node is bypassed because it keeps failing',
    label: 'node',
    values: (s) => Object.fromEntries(s.redis.breakers.map(({ node, open }) => [node, Number(open)])),
  },
  { name: 'workers_configured', help: 'The setting REST_WORKERS', values: (s) => s.workers?.configured },
  { name: 'workers_answering', help: 'Workers that answered this scrape', values: (s) => s.workers?.answering },
  { name: 'workers_replaced_total', help: 'Workers started in place of another', values: (s) => s.workers?.replaced },
];

/** The cache keeps plain counts, and these are copied at scrape time, so a read pays nothing for Prometheus. */
export function metricsOfStats(stats: CacheStats): Promise<Metric[]> {
  const registry = new Registry();
  for (const { name, help, label, values } of METRICS) {
    const Kind = name.endsWith('_total') ? Counter : Gauge;
    const labelNames = label ? [label] : [];
    const metric: Counter | Gauge = new Kind({ name: `taotao_${name}`, help, labelNames, registers: [registry] });
    const current = values(stats) ?? {};
    if (typeof current === 'number') metric.inc(current);
    else for (const [key, value] of Object.entries(current)) metric.inc({ [label ?? '']: key }, value);
  }
  return registry.getMetricsAsJSON();
}
