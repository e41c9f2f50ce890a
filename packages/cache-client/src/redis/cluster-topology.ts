import slotOf from 'cluster-key-slot';
import { Cluster, type Redis } from 'ioredis';
import { CacheError } from '../cache-error.ts';
import { systemClock } from '../clock.ts';
import { type ClientSettings, connectionOptions, type Endpoint, nameOf, retryDelay } from './endpoint.ts';
import { majority, type Vote } from './majority.ts';
import { RETRY_MS } from './redis-options.ts';
import type { RedisNode, Topology } from './topology.ts';

/** Whom this node takes for the owner of a slot. Only a primary that holds slots has a vote, as in a failover. */
async function askNode(node: Redis, slot: number): Promise<Vote | undefined> {
  const [voter, ranges] = await Promise.all([node.cluster('MYID'), node.cluster('SLOTS')]);
  const primaries = new Set(ranges.map(([, , primary]) => primary?.[2]));
  const owner = ranges.find(([first, last]) => first <= slot && slot <= last)?.[2];
  if (!owner || !primaries.has(voter)) return undefined;
  return { voter, primary: { host: owner[0], port: owner[1] }, electorate: primaries.size };
}

export function clusterTopology(endpoints: [Endpoint, ...Endpoint[]], settings: ClientSettings): Topology {
  const [{ username, password, tls }] = endpoints;
  const cluster = new Cluster(
    endpoints.map(({ host, port }) => ({ host, port })),
    {
      redisOptions: { ...connectionOptions(settings), username, password, tls },
      enableOfflineQueue: false,
      // The check asks one node at random, and a frozen one would hold up the whole client.
      enableReadyCheck: false,
      clusterRetryStrategy: retryDelay,
      slotsRefreshTimeout: Math.max(RETRY_MS, 2 * settings.timeoutMs),
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      // Certificates name hosts, not the addresses that they resolve to.
      dnsLookup: (host, callback) => callback(null, host),
    },
  );
  cluster.on('error', (error: Error & { lastNodeError?: Error }) => settings.onError(error.lastNodeError ?? error));
  cluster.on('node error', settings.onError);
  // A first command should not have to pay for the handshake out of its time limit.
  cluster.on('refresh', () => {
    for (const node of cluster.nodes('master') as Redis[]) if (node.status === 'wait') node.connect().catch(() => {});
  });

  function nodeFor(key: string): RedisNode {
    const name = cluster.slots[slotOf(key)]?.[0];
    if (!name) throw new CacheError('REDIS_UNAVAILABLE', 'the slots of the cluster are not known yet');
    return { name, connection: cluster };
  }

  let refreshedAt = Number.NEGATIVE_INFINITY;
  return {
    nodeFor,
    fixedNodeFor: nodeFor,
    nodes: () =>
      cluster.nodes('master').map((node) => ({ name: `${node.options.host}:${node.options.port}`, connection: node })),
    async askForOwner(key) {
      const ballots = (cluster.nodes('master') as Redis[]).map((node) => askNode(node, slotOf(key)));
      return nameOf(await majority(ballots, settings, 'no majority of the primaries names an owner of the slot'));
    },
    suspect() {
      // A frozen primary sends no redirect, so the client would stay on it for good.
      if (cluster.status !== 'ready' || systemClock.now() - refreshedAt < RETRY_MS) return;
      refreshedAt = systemClock.now();
      cluster.refreshSlotsCache((error) => {
        // ioredis forgets a node that hangs up. Once none of the rest answers, only a new start finds it again.
        if (error && cluster.status === 'ready') cluster.disconnect(true);
      });
    },
    close: () => cluster.disconnect(),
  };
}
