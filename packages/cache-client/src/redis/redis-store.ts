import { CacheError } from '../cache-error.ts';
import { systemClock } from '../clock.ts';
import type { Claim, LogPosition, LogReply, Store } from '../protocol/store.ts';
import { batchedGet } from './batched-get.ts';
import { logExchange } from './log-exchange.ts';
import type { RedisLink } from './redis-link.ts';
import { type Argument, claimLeases, renewLeases, type Script, storeAndRelease } from './scripts.ts';
import type { RedisNode } from './topology.ts';

type Call = { keys: string[]; reply: Promise<unknown> };

/** The protocol's store on real Redis. It keeps the change log under `logKey`, and entries below `entryPrefix`. */
export function redisStore(link: RedisLink, logKey: string, entryPrefix: string): Store {
  const { topology } = link;
  const get = batchedGet(link);
  const exchangeOn = logExchange(link, logKey);
  topology.addressGuard?.start();
  // The braces keep an entry and its lease in one Cluster slot.
  const entryKeyOf = (key: string): string => `${entryPrefix}:{${key}}`;

  /** Runs the script once for each node that holds some of the keys. A script cannot span the slots of a Cluster. */
  function runOnEntries(run: Script, keys: string[], argsOf: (keys: string[]) => Argument[]): Call[] {
    const groups = new Map<unknown, { node: RedisNode; keys: string[]; redisKeys: string[] }>();
    for (const key of keys) {
      const entryKey = entryKeyOf(key);
      const node = nodeFor(entryKey);
      if (!node) continue;
      const owner = link.mode === 'cluster' ? key : node;
      const group = groups.get(owner) ?? { node, keys: [], redisKeys: [] };
      groups.set(owner, group);
      group.keys.push(key);
      group.redisKeys.push(entryKey, `${entryKey}:lease`);
    }
    return [...groups.values()].map(({ node, keys, redisKeys }) => ({
      keys,
      reply: link.send(node, (redis) => run((...command) => redis.callBuffer(...command), redisKeys, argsOf(keys))),
    }));
  }

  function nodeFor(entryKey: string): RedisNode | undefined {
    try {
      return topology.nodeFor(entryKey);
    } catch {
      return undefined;
    }
  }

  async function exchange(known: LogPosition, prefixes: string[]): Promise<LogReply> {
    const node = topology.fixedNodeFor(logKey);
    const startedAt = systemClock.now();
    const { server, ...reply } = await exchangeOn(node, known, prefixes);
    topology.addressGuard?.assertTrusted(server, startedAt);
    // Under Cluster a redirect may be followed, so only the reply tells which server gave it.
    return { primary: link.mode === 'cluster' ? server.id : node.name, ...reply };
  }

  /** That the script runs is not enough: a primary that wakes cut off takes writes for a whole node timeout. */
  async function askCluster(): Promise<string> {
    const asked = topology.fixedNodeFor(logKey).name;
    try {
      const [{ primary }, owner] = await Promise.all([
        exchange({ epoch: 'none', counter: 0 }, []),
        topology.askForOwner?.(logKey),
      ]);
      // After a redirect, the answer came from another node than the one that was asked.
      if (owner === asked && owner === topology.fixedNodeFor(logKey).name) return primary;
      throw new CacheError('REDIS_UNAVAILABLE', `the primaries name ${owner} as the owner of the log, not ${asked}`);
    } catch (error) {
      topology.suspect?.();
      throw error;
    }
  }

  return {
    timeoutMs: link.timeoutMs,
    exchange,
    confirmPrimary: link.mode === 'cluster' ? askCluster : topology.askForPrimary,
    get(key, onReply) {
      const entryKey = entryKeyOf(key);
      const node = nodeFor(entryKey);
      if (node) get(node, entryKey, onReply);
      else queueMicrotask(() => onReply(undefined));
    },
    async claim(keys, leaseMs) {
      const claims = new Map<string, Claim>();
      const calls = runOnEntries(claimLeases, keys, () => [leaseMs]).map(async (call) => {
        const reply = (await call.reply) as unknown[];
        for (const [index, key] of call.keys.entries()) {
          const stored = reply[2 * index];
          claims.set(key, { leased: reply[2 * index + 1] === 1, stored: Buffer.isBuffer(stored) ? stored : null });
        }
      });
      await Promise.allSettled(calls);
      return keys.map((key) => claims.get(key));
    },
    renew(keys, leaseMs) {
      void Promise.allSettled(runOnEntries(renewLeases, keys, () => [leaseMs]).map(({ reply }) => reply));
    },
    release(keys, entries) {
      const argsOf = (some: string[]): Argument[] => {
        const args: Argument[] = [];
        for (const key of some) {
          const entry = entries?.get(key);
          args.push(entry?.bytes ?? '', entry?.keepMs ?? 0);
        }
        return args;
      };
      return Promise.all(runOnEntries(storeAndRelease, keys, argsOf).map(({ reply }) => reply));
    },
  };
}
