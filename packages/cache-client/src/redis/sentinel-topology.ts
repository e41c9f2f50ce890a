import { CacheError } from '../cache-error.ts';
import { repeat, systemClock } from '../clock.ts';
import { type ClientSettings, connectNode, type Endpoint, nameOf } from './endpoint.ts';
import { RETRY_MS } from './redis-options.ts';
import { SentinelQuorum } from './sentinel-quorum.ts';
import type { RedisNode, Topology } from './topology.ts';

/** Follows the majority. ioredis's own connector believes the first sentinel, and stays on a frozen primary. */
export function sentinelTopology(endpoints: [Endpoint, ...Endpoint[]], settings: ClientSettings): Topology {
  if (!settings.sentinelName) throw new CacheError('BAD_OPTIONS', 'sentinel mode needs the name of the primary');
  const quorum = new SentinelQuorum(endpoints, settings.sentinelName, settings);
  let primary: RedisNode | undefined;
  let closed = false;

  async function askForPrimary(): Promise<string> {
    const address = await quorum.vote();
    const name = nameOf(address);
    if (!closed && name !== primary?.name) {
      primary?.connection.disconnect();
      primary = { name, connection: connectNode({ ...endpoints[0], ...address }, settings) };
    }
    return name;
  }

  function current(): RedisNode {
    if (!primary) throw new CacheError('REDIS_UNAVAILABLE', 'the sentinels have not named a primary yet');
    return primary;
  }

  const stopFollowing = repeat(systemClock, RETRY_MS, askForPrimary);
  return {
    nodeFor: current,
    fixedNodeFor: current,
    nodes: () => (primary ? [primary] : []),
    askForPrimary,
    close() {
      closed = true;
      stopFollowing();
      quorum.close();
      primary?.connection.disconnect();
    },
  };
}
