import { startRedisTopology } from '@taotao/servers';
import { expect, it, onTestFinished } from 'vitest';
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
