import { startRedisTopology } from '@taotao/servers';
import { expect, it, onTestFinished } from 'vitest';
import { cachesOn } from '../../test/open-cache.ts';
import { createRedisClient } from './redis-client.ts';

it('finds its primaries again while no replica answers', async () => {
  const { url, nodes, stop } = await startRedisTopology('cluster', { failureDetectionMs: 60_000 });
  onTestFinished(stop);
  const redis = createRedisClient({ url, mode: 'cluster' });
  onTestFinished(() => redis.close());
  await redis.ready();

  for (const replica of nodes.slice(3)) await replica.freeze();
  for (const primary of nodes.slice(0, 3)) await primary.command('CLIENT', 'KILL', 'TYPE', 'normal');
  await expect.poll(() => redis.link.topology.nodes()).toEqual([]);
  await expect.poll(() => redis.exists('key').catch(String), { timeout: 20_000 }).toBe(false);
});

it('trusts the log only while a majority of the primaries name its owner', async () => {
  const { url, nodes, stop } = await startRedisTopology('cluster', { failureDetectionMs: 60_000 });
  onTestFinished(stop);
  const { open, redis, logKey } = cachesOn({ url, mode: 'cluster', timeoutMs: 250 });
  const cache = await open();
  const owner = redis.link.topology.nodeFor(logKey).name;
  const [first, second] = nodes.slice(0, 3).filter(({ port }) => !owner.endsWith(`:${port}`));
  const invalidate = () => cache.invalidate('key').catch(({ code }) => code);

  await first.freeze();
  await second.freeze();
  await expect.poll(invalidate).toBe('NOT_RECORDED');
  await expect.poll(() => redis.exists(logKey).catch(String)).toBe(true);
  await expect(cache.ready(1000)).rejects.toThrow('no majority');

  await second.thaw();
  await expect.poll(invalidate, { timeout: 20_000 }).toBeUndefined();
});
