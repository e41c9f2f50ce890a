import { hash } from 'node:crypto';
import { systemClock } from '../clock.ts';
import type { Source } from '../protocol/source.ts';
import { SourceGuard } from '../protocol/source-guard.ts';
import type { Store } from '../protocol/store.ts';
import { ENTRY_FORMAT } from '../protocol/stored-entry.ts';
import type { RedisClient } from '../redis/redis-client.ts';
import { redisStore } from '../redis/redis-store.ts';
import { Cache } from './cache.ts';
import type { CacheOptions } from './cache-options.ts';

/** Processes of one `namespace` share invalidations, and entries too if their `variant` and their source's server are the same. */
export function createCache(options: CacheOptions & { redis: RedisClient; namespace: string; source?: Source }): Cache {
  const { redis, namespace, variant, source } = options;
  function storeOf(text: string | undefined): Store {
    const digest = text === undefined ? '' : `:${hash('sha256', text, 'base64url').slice(0, 12)}`;
    // Every release must find the log under this key, whatever its entry format.
    return redisStore(redis.link, `${namespace}:v1:log`, `${namespace}:${ENTRY_FORMAT}${digest}`);
  }
  const guard = source && new SourceGuard(source, (scope) => storeOf(`${scope} ${variant}`), systemClock);
  return new Cache(guard?.store ?? storeOf(variant), systemClock, options, guard);
}
