// A process of its own for the breakdown test: on each message it reads one key many times at once.
import { createCache, createRedisClient } from '../src/index.ts';
import { countedDatabase } from './counted-database.ts';

const [databaseUrl = '', url = '', namespace = ''] = process.argv.slice(2);
const database = countedDatabase(databaseUrl);
const cache = createCache({ redis: createRedisClient({ url }), namespace });

process.on('disconnect', () => process.exit());
process.on('message', async ({ key, reads, queryMs }: { key: string; reads: number; queryMs: number }) => {
  const load = () => database.load(key, process.pid, queryMs);
  process.send?.(await Promise.all(Array.from({ length: reads }, () => cache.getOrLoad(key, load))));
});
await cache.ready();
await cache.getOrLoad(`warm-up:${process.pid}`, () => database.load('warm-up', 1));
process.send?.('ready');
