import type { CacheStats } from '@taotao/common';
import type { Dependencies } from '../dependencies.ts';

export function withConsistency(audit: { checked: number; differed: number }): CacheStats['audit'] {
  return { ...audit, consistency: audit.checked > 0 ? 1 - audit.differed / audit.checked : null };
}

/** The stats of this process. */
export async function readCacheStats({ cache, redis, settings }: Dependencies): Promise<CacheStats> {
  const trusted = await cache.ready(0).then(
    () => true,
    () => false,
  );
  const { reads, loads, memory, audit, epochChanges, source } = cache.stats();
  return {
    reads: {
      memory: reads.memory,
      redis: reads.redis,
      database: reads.loader,
      stale: reads.stale,
      failed: reads.failed,
    },
    loads,
    memory,
    redis: { mode: redis.link.mode, trusted, epochChanges, breakers: redis.link.breakers() },
    database: source,
    audit: withConsistency(audit),
    menuRoots: settings.MENU_ROOTS,
    workers: { configured: 1, answering: 1, replaced: 0 },
    poolSize: settings.DATABASE_POOL_SIZE,
    startedAt: Math.round(performance.timeOrigin),
    now: Date.now(),
  };
}
