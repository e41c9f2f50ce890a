import type { RedisOptions } from './redis-options.ts';
import type { RedisNode } from './start-node.ts';
import { type RedisTopology, startRedisTopology } from './start-redis-topology.ts';

export type RedisServer = RedisNode & Pick<RedisTopology, 'ca' | 'environment' | 'stop'>;

/** One private Redis on loopback. */
export async function startRedis(options: RedisOptions = {}): Promise<RedisServer> {
  const { nodes, ca, environment, stop } = await startRedisTopology('single', options);
  return Object.assign(nodes[0] as RedisNode, { ca, environment, stop });
}
