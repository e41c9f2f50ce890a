import type { CacheStats } from '@taotao/common';
import type { Service } from '@taotao/service';
import type { Registry } from 'prom-client';

export type Metric = Awaited<ReturnType<Registry['getMetricsAsJSON']>>[number];

/** What one process, or all workers together, can say of themselves. */
export interface Reports {
  stats(): Promise<CacheStats>;
  /** Those that do not follow from the stats. */
  metrics(): Promise<Metric[]>;
}

/** Turns the reports of one app into those that it serves: in a worker, those of all workers. */
export type Widen = (app: Service, own: Reports) => Reports;

export type Topic = keyof Reports;
