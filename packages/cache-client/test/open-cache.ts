import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import {
  type Cache,
  type CacheOptions,
  createCache,
  createRedisClient,
  type RedisClientOptions,
} from '../src/index.ts';

/** Gives a function that opens one more cache on the same namespace, as another process would. */
export function cachesOn(redisOptions: RedisClientOptions) {
  const namespace = randomUUID();
  // A generous limit, since other tests load the machine.
  const redis = createRedisClient({ timeoutMs: 2000, ...redisOptions });
  const caches: Cache[] = [];
  onTestFinished(async () => {
    await Promise.all(caches.map((cache) => cache.close()));
    redis.close();
  });
  async function open(options: CacheOptions = {}): Promise<Cache> {
    const cache = createCache({ redis, namespace, ...options });
    caches.push(cache);
    await redis.ready(20_000);
    await cache.ready(20_000);
    return cache;
  }
  return { open, redis, namespace, logKey: `${namespace}:v1:log`, keyOf: (key: string) => `${namespace}:v1:{${key}}` };
}

export function gate<Value>(): { promise: Promise<Value>; open: (value: Value) => void } {
  let open = (_value: Value): void => {};
  const promise = new Promise<Value>((resolve) => {
    open = resolve;
  });
  return { promise, open };
}
