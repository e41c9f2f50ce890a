import type { RedisNode } from '@taotao/servers';

type Server = Pick<RedisNode, 'command'>;

export async function infoOf(server: Server, field: string): Promise<string | undefined> {
  return new RegExp(`^${field}:(.*)$`, 'm').exec(String(await server.command('INFO')))?.[1];
}

export async function isPrimary(server: Server): Promise<boolean> {
  return (await infoOf(server, 'role')) === 'master';
}

export async function logKeyOn(server: Server): Promise<string | undefined> {
  return ((await server.command('KEYS', '*:log')) as string[])[0];
}

/** The change log as this server holds it. */
export async function logOn(server: Server): Promise<{ epoch: string | undefined; counter: number }> {
  const members = (await server.command('ZRANGE', (await logKeyOn(server)) ?? '', 0, -1, 'WITHSCORES')) as string[];
  return { epoch: members[0], counter: Number(members.at(-1) ?? 0) };
}

/** Whether each of them accepts a write to the same key at the same time. */
export async function allTakeWrites(servers: Server[], key = 'drill'): Promise<boolean> {
  const writes = await Promise.allSettled(servers.map((server) => server.command('SET', key, 'written')));
  return writes.every(({ status }) => status === 'fulfilled');
}
