import { LRUCache } from 'lru-cache';

export const WINDOW_SECONDS = 15 * 60;

/** The part of the Redis client that counting needs. */
export interface CounterStore {
  incr(key: string): Promise<number>;
  expire(key: string, seconds: number): Promise<unknown>;
  del(key: string): Promise<unknown>;
}

export interface AttemptCounter {
  /** Gives the number of attempts under this name in the current window, this one included. */
  add(name: string): Promise<number>;
  clear(name: string): Promise<void>;
}

/** Counts in Redis, for all admin processes together, and always in memory too, for when Redis is away or emptied. */
export function createAttemptCounter(redis: CounterStore, keyPrefix: string): AttemptCounter {
  const local = new LRUCache<string, number>({ max: 100_000 });
  // The window is in the key, so a count ends with it even if its `expire` was lost.
  const keyOf = (name: string): string =>
    `${keyPrefix}:sign-in:${Math.floor(Date.now() / 1000 / WINDOW_SECONDS)}:${name}`;

  async function addShared(key: string): Promise<number> {
    const count = await redis.incr(key);
    await redis.expire(key, WINDOW_SECONDS);
    return count;
  }

  return {
    async add(name) {
      const key = keyOf(name);
      const count = (local.get(key) ?? 0) + 1;
      local.set(key, count);
      return Math.max(count, await addShared(key).catch(() => 0));
    },
    async clear(name) {
      const key = keyOf(name);
      local.delete(key);
      await redis.del(key).catch(() => {});
    },
  };
}

export function secondsLeftInWindow(): number {
  return WINDOW_SECONDS - (Math.floor(Date.now() / 1000) % WINDOW_SECONDS);
}
