import { startAll } from '../process/start-all.ts';
import { waitUntil } from '../process/wait-until.ts';
import type { ConfigLine } from './redis-config.ts';
import { DEFAULT_FAILURE_DETECTION_MS } from './redis-options.ts';
import type { RedisSite } from './redis-site.ts';
import { isLinkedToPrimary, type RedisNode, startNode } from './start-node.ts';

export const SENTINEL_NAME = 'taotao';

/** A primary, two replicas and three sentinels, ready to fail over. */
export async function startSentinelNodes(site: RedisSite): Promise<{ nodes: RedisNode[]; sentinels: RedisNode[] }> {
  const [primaryPort = 0, ...replicaPorts] = site.ports.slice(0, 3);
  const sentinelPorts = site.ports.slice(3);

  // In this order, since whoever finds its peer away waits a second or more to try again.
  const primary = await startNode(site, primaryPort);
  const replicas = await startAll(
    replicaPorts.map((port) => startNode(site, port, [['replicaof', '127.0.0.1', primaryPort]])),
  );
  for (const replica of replicas) await waitUntil('a replica to sync', () => isLinkedToPrimary(replica));
  const sentinels = await startAll(
    sentinelPorts.map((port) => startNode(site, port, sentinelConfig(site, port, primaryPort, sentinelPorts), true)),
  );
  for (const sentinel of sentinels) await waitUntil('the sentinels to meet', () => seesEveryone(sentinel));
  return { nodes: [primary, ...replicas], sentinels };
}

function sentinelConfig(site: RedisSite, port: number, primaryPort: number, sentinelPorts: number[]): ConfigLine[] {
  const { failureDetectionMs = DEFAULT_FAILURE_DETECTION_MS } = site.options;
  const idOf = (sentinelPort: number): string => String(sentinelPort).padStart(40, '0');
  const peers = sentinelPorts.filter((peer) => peer !== port);
  return [
    ['myid', idOf(port)],
    ['monitor', SENTINEL_NAME, '127.0.0.1', primaryPort, 2],
    ['down-after-milliseconds', SENTINEL_NAME, failureDetectionMs],
    ['failover-timeout', SENTINEL_NAME, Math.max(3000, 3 * failureDetectionMs)],
    ...(site.adminPassword ? [['auth-pass', SENTINEL_NAME, site.adminPassword]] : []),
    // Naming the peers saves the two seconds that they would take to find each other.
    ...peers.map((peer) => ['known-sentinel', SENTINEL_NAME, '127.0.0.1', peer, idOf(peer)]),
  ].map((line) => ['sentinel', ...line]);
}

async function seesEveryone(sentinel: RedisNode): Promise<boolean> {
  const countWith = async (list: string, ...words: string[]): Promise<number> => {
    const members = (await sentinel.command('SENTINEL', list, SENTINEL_NAME)) as string[][];
    return members.filter((fields) => words.every((word) => fields.includes(word))).length;
  };
  return (await countWith('REPLICAS', 'ok')) === 2 && (await countWith('SENTINELS', 'sentinel')) === 2;
}
