import { crc32 } from 'node:zlib';
import { sharedRedisUrl } from '@taotao/servers/testing';
import { describe, expect, it, vi } from 'vitest';
import { cachesOn, gate } from '../../test/open-cache.ts';
import { AS_JSON } from './frozen-json.ts';

const setUp = () => cachesOn({ url: sharedRedisUrl() });
const fail = () => Promise.reject(new Error('database down'));

describe('getOrLoad', () => {
  it('loads once, then serves from memory, and from Redis to another process', async () => {
    const { open } = setUp();
    const [first, second] = [await open(), await open()];
    const load = vi.fn(() => ({ name: '淘' }));
    const sources = [];
    for (const cache of [first, first, second, second]) sources.push((await cache.read('a', load, AS_JSON)).source);
    expect(sources).toEqual(['loader', 'memory', 'redis', 'memory']);
    expect(load).toHaveBeenCalledOnce();
  });

  it('gives the same frozen JSON form from every source', async () => {
    const value = await (await setUp().open()).getOrLoad('a', () => ({ at: new Date(0), list: [{ n: 1 }] }));
    expect(value).toEqual({ at: '1970-01-01T00:00:00.000Z', list: [{ n: 1 }] });
    expect(Object.isFrozen(value.list[0])).toBe(true);
  });

  it('comes to hold a working set that is read in turn and is larger than the room for newcomers', async () => {
    const cache = await setUp().open({ maxBytes: 1 << 20 });
    for (let read = 0; read < 6 * 200; read++) await cache.getOrLoad(`item:${read % 200}`, () => 'x'.repeat(500));
    expect(cache.stats().reads.memory).toBeGreaterThan(3.5 * 200);
  });

  it('does not cache a failure', async () => {
    const cache = await setUp().open();
    await expect(cache.getOrLoad('a', fail)).rejects.toThrow('database down');
    expect(await cache.getOrLoad('a', () => 1)).toBe(1);
  });

  it('keeps namespaces apart', async () => {
    await (await setUp().open()).getOrLoad('a', () => 'first shop');
    expect(await (await setUp().open()).getOrLoad('a', () => 'second shop')).toBe('second shop');
  });

  it('shares invalidations between variants, but never values', async () => {
    const { open, redis, logKey } = setUp();
    const caches = [await open(), await open({ variant: 'a' }), await open({ variant: 'b' })];
    const readAll = async (text) => {
      const values = [];
      for (const [index, cache] of caches.entries()) values.push(await cache.getOrLoad('key', () => text + index));
      return values;
    };
    expect(await readAll('old')).toEqual(['old0', 'old1', 'old2']);
    expect(await (await open({ variant: 'a' })).getOrLoad('key', fail)).toBe('old1');
    await caches[1].invalidate('key');
    expect(await readAll('new')).toEqual(['new0', 'new1', 'new2']);
    expect(await redis.send(logKey, (node) => node.zscore(logKey, 'p:key'))).toBe('1');
  });

  it('stores readable JSON, and takes a damaged or foreign value as a miss', async () => {
    const { open, redis, keyOf } = setUp();
    await (await open()).getOrLoad('a', () => ({ price: 100 }));
    const stored = await vi.waitUntil(() => redis.get(keyOf('a')));
    expect(JSON.parse(stored).value).toEqual({ price: 100 });

    const edited = stored.replace('"price":100', '"price":101');
    for (const text of ['', '{', '[1]', stored.slice(0, -4), edited, stored.replace('"counter":0', '"counter":9')]) {
      await redis.set(keyOf('a'), text);
      expect(await (await open()).getOrLoad('a', () => 'reloaded')).toBe('reloaded');
    }
    await redis.set(keyOf('b'), stored);
    await redis.hset(keyOf('c'), 'field', stored);
    const cache = await open();
    expect([await cache.getOrLoad('b', () => 'own'), await cache.getOrLoad('c', () => 'own')]).toEqual(['own', 'own']);
  });
});

describe('invalidate', () => {
  it.each([
    ['item:1', ['item:1', 'item:1:base']],
    ['item', ['item:1', 'item:1:base', 'item:12:base']],
    ['', ['item:1', 'item:1:base', 'item:12:base', 'item-list:1']],
    ['ite', []],
  ])('invalidates %j by whole segments, on every process', async (prefix, invalidated) => {
    const { open } = setUp();
    const [writer, reader] = [await open(), await open()];
    const keys = ['item:1', 'item:1:base', 'item:12:base', 'item-list:1'];
    for (const key of keys) await reader.getOrLoad(key, () => null);
    await writer.invalidate(prefix);
    const values = await Promise.all(keys.map((key) => reader.getOrLoad(key, () => key)));
    expect(values.filter(Boolean)).toEqual(invalidated);
  });

  it('is not undone by a slow load, which a later read does not join either', async () => {
    const cache = await setUp().open();
    const [started, slow] = [gate(), gate()];
    const early = cache.getOrLoad('a', () => {
      started.open();
      return slow.promise;
    });
    await started.promise;
    await cache.invalidate('a');
    const late = cache.getOrLoad('a', () => 'new');
    slow.open('old');
    expect([await early, await late]).toEqual(['old', 'new']);
    expect(await cache.getOrLoad('a', fail)).toBe('new');
  });

  it('trims the log without forgetting a change', async () => {
    const { open, redis, logKey } = setUp();
    const [writer, sleeper] = [await open(), await open()];
    await sleeper.getOrLoad('a', () => 'old');
    await writer.invalidate('a');
    await writer.invalidate(Array.from({ length: 10_500 }, (_, index) => `other:${index}`));
    expect(await redis.send(logKey, (node) => node.zcard(logKey))).toBe(10_000);
    expect(await redis.send(logKey, (node) => node.zscore(logKey, 'p:a'))).toBeNull();
    expect(await sleeper.getOrLoad('a', () => 'new')).toBe('new');
  });

  it.each([
    ['lost', (redis, key) => redis.del(key)],
    ['overwritten', (redis, key) => redis.set(key, 'foreign')],
  ])('invalidates everything when the log is %s', async (_, damage) => {
    const { open, redis, logKey } = setUp();
    const [writer, reader] = [await open(), await open()];
    await reader.getOrLoad('a', () => 'old');
    await writer.invalidate('a');
    await damage(redis, logKey);
    expect(await reader.getOrLoad('a', () => 'new')).toBe('new');
    expect(reader.stats().epochChanges).toBe(1);
  });
});

describe('expiry', () => {
  it('serves an expired entry, marked, when the loader fails, but never an invalidated one', async () => {
    const cache = await setUp().open({ ttlMs: 30 });
    await cache.getOrLoad('a', () => 'old');
    await expect.poll(() => cache.read('a', fail, AS_JSON)).toEqual({ value: 'old', source: 'stale' });
    await cache.invalidate('a');
    await expect(cache.getOrLoad('a', fail)).rejects.toThrow('database down');
  });

  it('serves an expired entry while the loader hangs', async () => {
    const cache = await setUp().open({ ttlMs: 30 });
    await cache.getOrLoad('a', () => 'old');
    await expect.poll(() => cache.read('a', () => gate().promise, AS_JSON)).toEqual({ value: 'old', source: 'stale' });
  });
});

describe('maxAgeMs', () => {
  it('binds entries in memory and in Redis from the moment that it is set', async () => {
    const { open } = setUp();
    const [first, second] = [await open(), await open()];
    for (const key of ['a', 'b', 'c']) await first.getOrLoad(key, () => 'old');
    second.maxAgeMs = 20_000;
    expect(await second.read('a', fail, AS_JSON)).toEqual({ value: 'old', source: 'redis' });
    await first.invalidate('takes 50 ms');
    second.maxAgeMs = 40;
    for (const key of ['a', 'b']) expect(await second.getOrLoad(key, () => 'new')).toBe('new');
    expect(await second.read('c', fail, AS_JSON)).toEqual({ value: 'old', source: 'stale' });
    second.maxAgeMs = Number.POSITIVE_INFINITY;
    expect(await second.read('c', fail, AS_JSON)).toEqual({ value: 'old', source: 'memory' });
    await expect(open({ maxAgeMs: Number.NaN })).rejects.toMatchObject({ code: 'BAD_OPTIONS' });
  });

  it('opens an entry that does not say when it was read, and takes it for too old', async () => {
    const { open, redis, keyOf, logKey } = setUp();
    const [free, bound] = [await open(), await open({ maxAgeMs: 60_000 })];
    const [epoch] = await redis.send(logKey, (node) => node.zrangebyscore(logKey, -1, -1));
    const expiresAt = Date.now() + 600_000;
    const check = crc32(`a ${epoch} 0 ${expiresAt}`, crc32('"old"'));
    await redis.set(keyOf('a'), JSON.stringify({ epoch, counter: 0, expiresAt, check, value: 'old' }));
    expect([await free.getOrLoad('a', fail), await bound.getOrLoad('a', () => 'new')]).toEqual(['old', 'new']);
  });
});

describe('batchReader', () => {
  it('loads only what memory and Redis lack, in one call, and shares it', async () => {
    const { open } = setUp();
    const [first, second] = [await open(), await open()];
    await first.getOrLoad('n:1', () => 'memory');
    await second.getOrLoad('n:3', () => 'redis');
    const load = vi.fn((keys) => keys.map((key) => (key === 'n:4' ? undefined : key)));
    const keys = ['n:1', 'n:2', 'n:3', 'n:4', 'n:2'];
    const value = ['memory', 'n:2', 'redis', null, 'n:2'];
    const read = first.batchReader(keys, load, AS_JSON);
    expect(await read()).toEqual({ value, source: 'loader' });
    expect(await read()).toEqual({ value, source: 'memory' });
    expect(await second.batchReader(keys, fail, AS_JSON)()).toEqual({ value, source: 'redis' });
    await second.invalidate(['n:1', 'n:4']);
    expect((await read()).value).toEqual(['n:1', ...value.slice(1)]);
    expect(load.mock.calls).toEqual([[['n:2', 'n:4']], [['n:1', 'n:4']]]);
  });

  it('caches nothing from a loader that leaves values out', async () => {
    const cache = await setUp().open();
    await expect(cache.batchReader(['a', 'b'], () => ['b'], AS_JSON)()).rejects.toThrow('1 values for 2 keys');
    expect(await cache.getOrLoad('a', () => 'a')).toBe('a');
  });
});

describe('keyReader', () => {
  it('loads the keys of one turn in one call, and fails only those that have no sound value', async () => {
    const { open } = setUp();
    const values = { a: 1, b: new Error('bad row'), c: 3n, d: undefined };
    const load = vi.fn((keys) => keys.map((key) => values[key]));
    const read = (await open()).keyReader(load, AS_JSON);
    const reads = await Promise.allSettled([...'abcda'].map((key) => read(key)));
    const outcomes = reads.map(({ value, reason }) => reason?.message ?? value.value);
    expect(outcomes).toEqual([1, 'bad row', expect.stringContaining('BigInt'), null, 1]);
    expect(load.mock.calls).toEqual([[[...'abcd']]]);
    expect(await (await open()).keyReader(fail, AS_JSON)('a')).toEqual({ value: 1, source: 'redis' });
  });

  it('does not wait with the others for a key that another process is loading', async () => {
    const { open } = setUp();
    const [first, second] = [await open(), await open()];
    const [started, slow] = [gate(), gate()];
    void first.getOrLoad('slow', () => {
      started.open();
      return slow.promise;
    });
    await started.promise;
    const load = vi.fn((keys) => keys);
    const read = second.keyReader(load, AS_JSON);
    const [waiting, ...others] = ['slow', 'a', 'b'].map((key) => read(key));
    await Promise.all(others);
    slow.open('theirs');
    expect(await waiting).toEqual({ value: 'theirs', source: 'redis' });
    expect(load.mock.calls).toEqual([[['a', 'b']]]);
  });
});

it('gives back long text of any script', async () => {
  const { open } = setUp();
  const text = '淘 é \u{1f600} \ud800 '.repeat(100);
  for (const cache of [await open(), await open()]) expect(await cache.getOrLoad('a', () => text)).toBe(text);
});

it('reports an entry too large for memory, loads it once, and keeps it from Redis and from the others', async () => {
  const { open, redis, keyOf } = setUp();
  const onOversized = vi.fn();
  const cache = await open({ maxBytes: 4 << 20, onOversized });
  for (let read = 0; read < 2; read++) await cache.getOrLoad('hot', () => 'x'.repeat(100_000));
  const load = vi.fn(() => 'x'.repeat(1_100_000));
  for (let read = 0; read < 3; read++) await cache.getOrLoad('huge', load);
  expect(load).toHaveBeenCalledOnce();
  expect(onOversized.mock.calls).toEqual([['huge', expect.any(Number)]]);
  expect(cache.stats().memory.oversized).toBe(1);
  expect(await redis.exists(keyOf('huge'))).toBe(false);
  expect((await cache.read('hot', fail, AS_JSON)).source).toBe('memory');
  await cache.invalidate('huge');
  expect(await cache.getOrLoad('huge', () => 'small')).toBe('small');
  expect(cache.stats().memory.oversized).toBe(0);
});

it('holds no small entry under a budget of next to nothing', async () => {
  const cache = await setUp().open({ maxBytes: 1 });
  await cache.getOrLoad('a', () => 'small');
  expect(await cache.read('a', fail, AS_JSON)).toEqual({ value: 'small', source: 'redis' });
});

describe('wrappers', () => {
  it('caches a function, unless its condition is false', async () => {
    const load = vi.fn(async (id) => ({ id }));
    const find = (await setUp().open()).cached(load, { key: (id) => `user:${id}`, when: (id) => id > 0 });
    expect([await find(1), await find(1), await find(0), await find(0)]).toEqual([
      { id: 1 },
      { id: 1 },
      { id: 0 },
      { id: 0 },
    ]);
    expect(load.mock.calls).toEqual([[1], [0], [0]]);
  });

  it('invalidates after a write, even one that throws', async () => {
    const cache = await setUp().open();
    let name = 'first';
    const read = () => cache.getOrLoad('user:1', () => name);
    const write = (_id, next) => {
      name = next;
      return next === 'third' ? fail() : 'saved';
    };
    const rename = cache.invalidating(write, { prefixes: (id) => `user:${id}` });
    await read();
    expect([await rename(1, 'second'), await read()]).toEqual(['saved', 'second']);
    await expect(rename(1, 'third')).rejects.toThrow('database down');
    expect(await read()).toBe('third');
  });

  it('refreshes after a write', async () => {
    const cache = await setUp().open();
    let name = 'old';
    await cache.getOrLoad('user:1', () => name);
    const write = (_id, next) => {
      name = next;
    };
    await cache.refreshing(write, { key: (id) => `user:${id}`, load: () => name })(1, 'new');
    expect(await cache.getOrLoad('user:1', fail)).toBe('new');
  });

  it('keys results by their query, in any field order, and invalidates them together', async () => {
    const lists = (await setUp().open()).queries('lists');
    const long = { text: 'x'.repeat(500) };
    await lists.getOrLoad({ cid: 1, page: 2 }, () => 'old');
    await lists.getOrLoad(long, () => 'long');
    expect([await lists.getOrLoad({ page: 2, cid: 1 }, fail), await lists.getOrLoad(long, fail)]).toEqual([
      'old',
      'long',
    ]);
    expect(await lists.getOrLoad({ cid: 1, page: 3 }, () => 'other')).toBe('other');
    await lists.invalidate();
    expect(await lists.getOrLoad({ cid: 1, page: 2 }, () => 'new')).toBe('new');
  });

  it('bounds what varied queries take of memory and Redis, and keeps the hot entries', async () => {
    const { open, redis, namespace } = setUp();
    const cache = await open({ maxBytes: 8 << 20 });
    const lists = cache.queries('lists');
    const page = 'x'.repeat(100_000);
    for (let read = 0; read < 2; read++) await cache.getOrLoad('hot', () => page);
    for (let read = 0; read < 800; read++) await lists.getOrLoad({ page: read >> 1 }, () => page);
    expect(cache.stats().memory.bytes).toBeLessThanOrEqual(8 << 20);
    expect((await cache.read('hot', fail, AS_JSON)).source).toBe('memory');
    const keys = await redis.send('', (node) => node.keys(`${namespace}:v1:{lists*`));
    expect(keys.length * page.length).toBeLessThanOrEqual(16 << 20);
  });
});
