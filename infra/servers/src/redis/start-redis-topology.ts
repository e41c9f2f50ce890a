import { startAll } from '../process/start-all.ts';
import type { RedisMode, RedisOptions } from './redis-options.ts';
import { openRedisSite, type RedisSite } from './redis-site.ts';
import { startClusterNodes } from './start-cluster-nodes.ts';
import { type RedisNode, startNode } from './start-node.ts';
import { SENTINEL_NAME, startSentinelNodes } from './start-sentinel-nodes.ts';

export interface RedisTopology {
  readonly mode: RedisMode;
  /** As REDIS_URL. Under Sentinel it lists the sentinels, with the credentials of the data nodes. */
  readonly url: string;
  readonly sentinelName: string | undefined;
  readonly sentinelUsername: string | undefined;
  readonly sentinelPassword: string | undefined;
  /** The data nodes: those that started as primaries, then their replicas. */
  readonly nodes: RedisNode[];
  readonly sentinels: RedisNode[];
  /** With `tls`, the certificate to trust, in PEM. */
  readonly ca: string | undefined;
  /** The REDIS_* variables of a service, and NODE_EXTRA_CA_CERTS with `tls`. */
  readonly environment: Record<string, string>;
  stop(): Promise<void>;
}

/** Private Redis servers on loopback. They end with this process at the latest. */
export async function startRedisTopology(mode: RedisMode, options: RedisOptions = {}): Promise<RedisTopology> {
  const site = await openRedisSite({ single: 1, sentinel: 6, cluster: 6, sharded: options.shards ?? 3 }[mode], options);
  const { nodes, sentinels } = await startNodes(mode, site).catch((error: unknown) =>
    site.close().then(() => Promise.reject(error)),
  );

  const watched = mode === 'sentinel';
  const url = (watched ? sentinels : nodes).map((node) => node.url).join(',');
  const sentinelName = watched ? SENTINEL_NAME : undefined;
  const sentinelUsername = watched ? options.user?.name : undefined;
  const sentinelPassword = watched ? (options.user?.password ?? options.password) : undefined;
  const variables = Object.entries({
    REDIS_MODE: mode,
    REDIS_URL: url,
    REDIS_SENTINEL_NAME: sentinelName,
    REDIS_SENTINEL_USERNAME: sentinelUsername,
    REDIS_SENTINEL_PASSWORD: sentinelPassword,
    NODE_EXTRA_CA_CERTS: site.certificate?.caFile,
  }).filter((variable): variable is [string, string] => variable[1] !== undefined);
  return {
    mode,
    url,
    sentinelName,
    sentinelUsername,
    sentinelPassword,
    nodes,
    sentinels,
    ca: site.certificate?.ca,
    environment: Object.fromEntries(variables),
    stop: site.close,
  };
}

async function startNodes(mode: RedisMode, site: RedisSite): Promise<Pick<RedisTopology, 'nodes' | 'sentinels'>> {
  if (mode === 'sentinel') return startSentinelNodes(site);
  if (mode === 'cluster') return { nodes: await startClusterNodes(site), sentinels: [] };
  return { nodes: await startAll(site.ports.map((port) => startNode(site, port))), sentinels: [] };
}
