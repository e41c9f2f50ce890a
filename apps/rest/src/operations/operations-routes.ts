import { CacheStats, ItemTotals, TaotaoResult } from '@taotao/common';
import { registerMetrics, requireSyncToken, type Service } from '@taotao/service';
import { AggregatorRegistry, Gauge, type Registry } from 'prom-client';
import type { Dependencies } from '../dependencies.ts';
import { CategoryTotals } from '../items/category-totals.ts';
import { metricsOfStats } from './metrics-of-stats.ts';
import { readCacheStats } from './read-cache-stats.ts';
import type { Widen } from './reports.ts';

/** Serves the metrics and the stats, and returns the registry to add to. A gauge there is summed over the workers. */
export function operationsRoutes(app: Service, dependencies: Dependencies, widen: Widen): Registry {
  const { settings, cache, db } = dependencies;
  const reports = widen(app, { stats: () => readCacheStats(dependencies), metrics: () => registry.getMetricsAsJSON() });
  const registry: Registry = registerMetrics(app, settings.SYNC_TOKEN, async () => {
    const parts = await Promise.all([reports.metrics(), reports.stats().then(metricsOfStats)]);
    return AggregatorRegistry.aggregate(parts).metrics();
  });
  const followed: Gauge = new Gauge({
    name: 'taotao_cache_binlog_followed',
    help: '1 while admin follows the binlog, so that the age of entries is not limited',
    aggregator: 'min',
    registers: [registry],
    collect: () => followed.set(Number(cache.maxAgeMs === Number.POSITIVE_INFINITY)),
  });

  const schema = {
    tags: ['operations'],
    summary: 'The counts of this rest, over all its workers',
    security: [{ bearer: [] }],
    response: { 200: TaotaoResult.schema(CacheStats) },
  };
  const onRequest = requireSyncToken(settings.SYNC_TOKEN);
  app.get('/rest/cache/stats', { schema, onRequest }, async () => TaotaoResult.ok(await reports.stats()));

  const totals = new CategoryTotals(cache, db);
  // For admin's category tree.
  app.get(
    '/rest/cache/item-totals',
    { schema: { hide: true, response: { 200: TaotaoResult.schema(ItemTotals) } }, onRequest },
    async () => TaotaoResult.ok(await totals.ofEachCategory()),
  );
  return registry;
}
