import { CacheStats, TaotaoResult } from '@taotao/common';
import { requireSyncToken, type Service } from '@taotao/service';
import type { Dependencies } from '../dependencies.ts';
import { readCacheStats } from './read-cache-stats.ts';

export function statsRoute(app: Service, dependencies: Dependencies): void {
  const schema = {
    tags: ['operations'],
    summary: 'The counts of this process',
    security: [{ bearer: [] }],
    response: { 200: TaotaoResult.schema(CacheStats) },
  };
  const onRequest = requireSyncToken(dependencies.settings.SYNC_TOKEN);
  app.get('/rest/cache/stats', { schema, onRequest }, async () => TaotaoResult.ok(await readCacheStats(dependencies)));
}
