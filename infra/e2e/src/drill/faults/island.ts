import { randomBytes } from 'node:crypto';
import {
  type RedisMode,
  type RedisNode,
  type RedisOptions,
  type RedisTopology,
  startRedisTopology,
} from '@taotao/servers';
import { Redis } from 'ioredis';

// A partition without a firewall. Whoever is to end up on the island signs in as a user of that name, and everyone
// else as the default user. Each server then shuts out the user of the other side.
export const ISLANDER = 'islander';
export const PASSWORD = randomBytes(16).toString('hex');
const RULES = ['on', `>${PASSWORD}`, '~*', '&*', '+@all'];

export const DIVISIBLE: RedisOptions = { password: PASSWORD, config: { user: [ISLANDER, ...RULES].join(' ') } };

export async function startDivisibleRedis(mode: RedisMode): Promise<RedisTopology> {
  const redis = await startRedisTopology(mode, DIVISIBLE);
  for (const sentinel of redis.sentinels) await sentinel.command('ACL', 'SETUSER', ISLANDER, ...RULES);
  return redis;
}

export function islanderEnvironment({ url, sentinelName }: RedisTopology): Record<string, string> {
  return {
    REDIS_URL: url.replaceAll('//:', `//${ISLANDER}:`),
    ...(sentinelName && { REDIS_SENTINEL_USERNAME: ISLANDER }),
  };
}

/** Makes a sentinel connect anew to the other servers, as an islander. Once refused, it does not sign in again by itself. */
export async function moveToIsland(sentinel: RedisNode, sentinelName: string): Promise<void> {
  await sentinel.command('SENTINEL', 'SET', sentinelName, 'auth-user', ISLANDER);
  await sentinel.command('SENTINEL', 'CONFIG', 'SET', 'sentinel-user', ISLANDER);
  await sentinel.command('SENTINEL', 'CONFIG', 'SET', 'sentinel-pass', PASSWORD);
}

/** The server as seen from the island, which works after it has shut the default user out. */
export function fromIsland({ port }: RedisNode): Pick<RedisNode, 'command'> {
  return {
    async command(name, ...args) {
      const options = { username: ISLANDER, password: PASSWORD, protocol: 2, retryStrategy: null } as const;
      const client = new Redis(port, '127.0.0.1', options).on('error', () => {});
      return client.call(name, ...args).finally(() => client.disconnect());
    },
  };
}

/** Islanders lose the `mainland` servers, and all others lose the `island` servers. Gives the function that heals it. */
export async function partition(sides: { island?: RedisNode[]; mainland: RedisNode[] }): Promise<() => Promise<void>> {
  const borders = [
    ...(sides.island ?? []).map((server) => ({ server: fromIsland(server), user: 'default' })),
    ...sides.mainland.map((server) => ({ server, user: ISLANDER })),
  ];
  await Promise.all(
    borders.map(async ({ server, user }) => {
      await server.command('ACL', 'SETUSER', user, 'off');
      await server.command('CLIENT', 'KILL', 'USER', user);
    }),
  );
  return async () => {
    await Promise.all(borders.map(({ server, user }) => server.command('ACL', 'SETUSER', user, 'on')));
  };
}

/** Whether an islander other than the asker is connected, not counting sentinels. */
export async function hasIslander(node: RedisNode): Promise<boolean> {
  const clients = String(await fromIsland(node).command('CLIENT', 'LIST')).split('\n');
  return clients.some(
    (client) => client.includes(`user=${ISLANDER} `) && !/name=sentinel|cmd=client\|list/.test(client),
  );
}
