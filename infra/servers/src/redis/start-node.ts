import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { type ProcessControls, supervise } from '../process/supervise.ts';
import { accessConfig, type ConfigLine, dataConfig, formatConfig } from './redis-config.ts';
import type { RedisSite } from './redis-site.ts';

export interface RedisNode extends ProcessControls {
  /** With the credentials that an application would use. */
  readonly url: string;
  readonly port: number;
  /** Sends one command with full rights, on a connection of its own. */
  command(name: string, ...args: (string | number)[]): Promise<unknown>;
}

export async function startNode(
  site: RedisSite,
  port: number,
  ownConfig: ConfigLine[] = [],
  isSentinel = false,
): Promise<RedisNode> {
  const dataDir = join(site.folder, String(port));
  const configFile = join(dataDir, 'redis.conf');
  const config = [['dir', dataDir], ...accessConfig(site, port, isSentinel), ...ownConfig];
  await mkdir(dataDir);
  await writeFile(configFile, formatConfig(isSentinel ? config : [...config, ...dataConfig(site)]));

  const command: RedisNode['command'] = (name, ...args) => sendCommand(site, port, name, args);
  const controls = await supervise(
    'Redis',
    () => site.sandbox.spawn(site.runtime.program, isSentinel ? [configFile, '--sentinel'] : [configFile]),
    () => command('PING'),
  );
  return Object.assign(controls, { url: urlOf(site, port), port, command });
}

function urlOf({ options, certificate }: RedisSite, port: number): string {
  const { name = '', password } = options.user ?? { password: options.password };
  const credentials = password ? `${encodeURIComponent(name)}:${encodeURIComponent(password)}@` : '';
  return `${certificate ? 'rediss' : 'redis'}://${credentials}127.0.0.1:${port}`;
}

async function sendCommand(site: RedisSite, port: number, name: string, args: (string | number)[]): Promise<unknown> {
  const client = new Redis({
    host: '127.0.0.1',
    port,
    password: site.adminPassword,
    tls: site.certificate && { ca: site.certificate.ca },
    // Replies keep the flat shapes that redis-cli shows.
    protocol: 2,
    enableReadyCheck: false,
    disableClientInfo: true,
    retryStrategy: null,
    commandTimeout: 5000,
    disconnectTimeout: 0,
  });
  // The command's own rejection reports the fault.
  client.on('error', () => {});
  try {
    return await client.call(name, ...args);
  } finally {
    client.disconnect();
  }
}

export async function isLinkedToPrimary(replica: RedisNode): Promise<boolean> {
  return String(await replica.command('INFO', 'replication')).includes('master_link_status:up');
}
