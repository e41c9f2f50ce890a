import { SyncFault } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { LATENCY_BUCKETS } from '@taotao/service';
import { Counter, Histogram, type Registry } from 'prom-client';
import { registerGauge } from '../metrics/register-gauge.ts';
import { outboxDepth } from './outbox-queries.ts';

export interface SyncMetrics {
  duration: Histogram;
  failures: Counter<'cause'>;
}

export function registerOutboxMetrics(registry: Registry, db: Database): SyncMetrics {
  const registers = [registry];

  registerGauge(registry, 'taotao_outbox_depth', 'Saves that are stored but not yet live', () =>
    outboxDepth(db).then(({ count }) => count),
  );
  registerGauge(registry, 'taotao_outbox_age_seconds', 'How long the oldest of them has waited', () =>
    outboxDepth(db).then(({ since }) => (since === null ? 0 : (Date.now() - since) / 1000)),
  );

  const failures = new Counter({
    name: 'taotao_sync_failures_total',
    help: 'Sync calls to rest that failed',
    labelNames: ['cause'],
    registers,
  });
  for (const cause of SyncFault.enum) failures.inc({ cause }, 0);
  const duration = new Histogram({
    name: 'taotao_sync_duration_seconds',
    help: 'Time of a successful sync call to rest',
    buckets: LATENCY_BUCKETS,
    registers,
  });
  return { duration, failures };
}
