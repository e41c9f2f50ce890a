import type { CacheStats } from '@taotao/common';
import type { Registry } from 'prom-client';

export type Metric = Awaited<ReturnType<Registry['getMetricsAsJSON']>>[number];

/** What one process, or all workers together, can say of themselves. */
export interface Reports {
  stats(): Promise<CacheStats>;
  /** Those that do not follow from the stats. */
  metrics(): Promise<Metric[]>;
}

export type Topic = keyof Reports;
