import { systemClock } from '../clock.ts';
import { ENTRY_FORMAT } from '../protocol/stored-entry.ts';
import type { RedisClient } from '../redis/redis-client.ts';
import { redisStore } from '../redis/redis-store.ts';
import { Cache } from './cache.ts';
import type { CacheOptions } from './cache-options.ts';

/** Processes that give the same `namespace` share entries and invalidations. Others never meet. */
export function createCache(options: CacheOptions & { redis: RedisClient; namespace: string }): Cache {
  return new Cache(redisStore(options.redis.link, `${options.namespace}:${ENTRY_FORMAT}`), systemClock, options);
}
