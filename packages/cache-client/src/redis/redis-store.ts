import type { LogPosition, LogReply, Store } from '../protocol/store.ts';
import { batchedGet } from './batched-get.ts';
import type { RedisLink } from './redis-link.ts';
import { claimLease, exchangeLog, storeAndRelease } from './scripts.ts';

/** The protocol's store on real Redis. All its keys begin with `prefix`. */
export function redisStore(link: RedisLink, prefix: string): Store {
  const { topology } = link;
  const logKey = `${prefix}:log`;
  const get = batchedGet(link);
  // The braces keep an entry and its lease in one Cluster slot.
  const entryKeyOf = (key: string): string => `${prefix}:{${key}}`;

  async function runOnEntry(run: typeof claimLease, key: string, args: (number | Buffer)[]): Promise<unknown> {
    const entryKey = entryKeyOf(key);
    return link.send(topology.nodeFor(entryKey), (redis) => run(redis, [entryKey, `${entryKey}:lease`], args));
  }

  async function exchange(known: LogPosition, prefixes: string[]): Promise<LogReply> {
    const node = topology.fixedNodeFor(logKey);
    // Redis cannot hold half a surrogate pair, so such a prefix widens to everything.
    const storable = prefixes.map((prefix) => (prefix.isWellFormed() ? prefix : ''));
    const args = [known.epoch, known.counter, JSON.stringify(storable)];
    const reply = await link.send(node, (redis) => exchangeLog(redis, [logKey], args));
    const [server, epoch, counter, floor, changesJson] = reply as [Buffer, Buffer, number, number, Buffer];
    const flat: string[] = JSON.parse(changesJson.toString());
    const changes: LogReply['changes'] = [];
    for (let index = 0; index < flat.length; index += 2) {
      changes.push([String(flat[index]).slice('p:'.length), Number(flat[index + 1])]);
    }
    // A Cluster client follows redirects by itself, so only the reply tells which server gave it.
    const primary = link.mode === 'cluster' ? server.toString() : node.name;
    return { primary, epoch: epoch.toString(), counter, floor, changes };
  }

  const askCluster = async (): Promise<string> => (await exchange({ epoch: 'none', counter: 0 }, [])).primary;

  return {
    timeoutMs: link.timeoutMs,
    exchange,
    confirmPrimary: link.mode === 'cluster' ? askCluster : topology.askForPrimary,
    get(key) {
      const entryKey = entryKeyOf(key);
      try {
        return get(topology.nodeFor(entryKey), entryKey);
      } catch {
        return Promise.resolve(undefined);
      }
    },
    async claim(key, leaseMs) {
      const [leased, stored] = (await runOnEntry(claimLease, key, [leaseMs])) as [number, unknown];
      return { leased: leased === 1, stored: Buffer.isBuffer(stored) ? stored : null };
    },
    async release(key, entry) {
      await runOnEntry(storeAndRelease, key, entry ? [entry.bytes, entry.keepMs] : []);
    },
  };
}
