import { randomUUID } from 'node:crypto';
import { logExchange } from './log-exchange.ts';
import type { RedisClient } from './redis-client.ts';
import { claimLeases, renewLeases, type Script, storeAndRelease } from './scripts.ts';
import { parseInfo, type ServerInfo } from './server-info.ts';
import type { RedisNode } from './topology.ts';

const KEEP_MS = 10_000;
/** More changes than this make the script trim the log. */
const SHORT_LOG = 3;

/** One primary, on which to try what the cache does. Each call rejects with Redis's refusal, which names the command. */
export interface Rehearsal {
  node: string;
  info(): Promise<ServerInfo>;
  /** Runs the cache's own scripts and commands on keys that nothing else uses, and deletes them. Gives the server's time. */
  run(): Promise<number>;
  /** Whether one script may use keys of any slots, which no Cluster node allows, and no proxy for several shards. */
  holdsEveryKey(): Promise<boolean>;
}

/** A rehearsal for each primary of a connected client, on keys that begin with `keyPrefix`. */
export function rehearsals(redis: RedisClient, keyPrefix: string): Rehearsal[] {
  const { link } = redis;
  const newKey = (): string => `${keyPrefix}:{${randomUUID()}}`;

  function keyOn(node: RedisNode): string {
    const keys = Array.from({ length: 5000 }, newKey);
    return keys.find((key) => link.topology.nodeFor(key).name === node.name) ?? newKey();
  }

  return link.topology.nodes().map((node) => {
    const call = (command: string, args: (string | number | Buffer)[]): Promise<unknown> =>
      link.send(node, (connection) => connection.call(command, args));

    async function run(): Promise<number> {
      const key = keyOn(node);
      const [log, lease] = [`${key}:log`, `${key}:lease`];
      const runScript = (script: Script, ...args: (string | number)[]): Promise<unknown> =>
        script(call, [key, lease], args);
      // A server that knows the scripts needs no `EVAL`, until it fails over.
      await call('EVAL', ['return 1', 1, key]);
      // The scripts pass over a failure of these.
      await call('ZRANGE', [log, 0, 0]);
      await call('GET', [key]);
      if (link.mode !== 'cluster') await call('MGET', [key]);
      await call('DEL', [log]);
      try {
        const changes = Array.from({ length: SHORT_LOG }, (_, index) => String(index));
        const { time } = await logExchange(link, log, SHORT_LOG)(node, { epoch: 'unknown', counter: 0 }, changes);
        await runScript(claimLeases, KEEP_MS);
        await runScript(renewLeases, KEEP_MS);
        await runScript(storeAndRelease, 'entry', KEEP_MS);
        return time;
      } finally {
        await call('DEL', [log, key, lease]);
      }
    }

    return {
      node: node.name,
      info: async () => parseInfo(String(await call('INFO', []))),
      run,
      holdsEveryKey() {
        const keys = Array.from({ length: 16 }, newKey);
        return call('EVAL', ['return 1', keys.length, ...keys]).then(
          () => true,
          // Unless it refuses every script, which is another fault.
          (error: Error) =>
            error.name === 'ReplyError'
              ? call('EVAL', ['return 1', 1, newKey()]).then(() => false)
              : Promise.reject(error),
        );
      },
    };
  });
}
