import { freePort } from '../process/free-port.ts';
import { startAll } from '../process/start-all.ts';
import { waitUntil } from '../process/wait-until.ts';
import { DEFAULT_FAILURE_DETECTION_MS } from './redis-options.ts';
import type { RedisSite } from './redis-site.ts';
import { isLinkedToPrimary, type RedisNode, startNode } from './start-node.ts';

const SLOTS = 16_384;
const PRIMARIES = 3;

/** Three primaries, then their three replicas in the same order. */
export async function startClusterNodes(site: RedisSite): Promise<RedisNode[]> {
  const members = await startAll(site.ports.map((port) => startMember(site, port)));
  const nodes = members.map(({ node }) => node);

  for (const [index, node] of nodes.entries()) {
    await node.command('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    const firstSlot = (primary: number): number => Math.round((primary * SLOTS) / PRIMARIES);
    if (index < PRIMARIES) await node.command('CLUSTER', 'ADDSLOTSRANGE', firstSlot(index), firstSlot(index + 1) - 1);
  }
  // Every pair is introduced, which is quicker than gossip.
  for (const [index, node] of nodes.entries()) {
    const meetings = members.slice(0, index).map((other) => ['MEET', '127.0.0.1', other.node.port, other.busPort]);
    await Promise.all(meetings.map((meeting) => node.command('CLUSTER', ...meeting)));
  }

  const replicas = nodes.slice(PRIMARIES);
  for (const [index, replica] of replicas.entries()) {
    const primaryId = String(await nodes[index]?.command('CLUSTER', 'MYID'));
    await waitUntil('a replica to meet its primary', () => replica.command('CLUSTER', 'REPLICATE', primaryId));
  }
  for (const replica of replicas) await waitUntil('a replica to sync', () => isLinkedToPrimary(replica));
  for (const node of nodes) await waitUntil('the cluster to agree', () => seesWholeCluster(node));
  return nodes;
}

async function startMember(site: RedisSite, port: number): Promise<{ node: RedisNode; busPort: number }> {
  const busPort = await freePort();
  const node = await startNode(site, port, [
    ['cluster-enabled', 'yes'],
    ['cluster-port', busPort],
    ['cluster-announce-ip', '127.0.0.1'],
    ['cluster-node-timeout', site.options.failureDetectionMs ?? DEFAULT_FAILURE_DETECTION_MS],
    ['cluster-replica-validity-factor', 0],
    // A replica is left out of CLUSTER SLOTS until something has been replicated, if only a ping.
    ['repl-ping-replica-period', 1],
  ]);
  return { node, busPort };
}

async function seesWholeCluster(node: RedisNode): Promise<boolean> {
  const replicas = String(await node.command('CLUSTER', 'NODES')).match(/\bslave\b/g) ?? [];
  return replicas.length === PRIMARIES && String(await node.command('CLUSTER', 'INFO')).includes('cluster_state:ok');
}
