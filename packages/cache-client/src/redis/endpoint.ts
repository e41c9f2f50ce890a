import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Redis, type RedisOptions } from 'ioredis';
import { CacheError } from '../cache-error.ts';
import { RETRY_MS, type RedisClientOptions } from './redis-options.ts';

export interface Address {
  host: string;
  port: number;
}

export interface Endpoint extends Address {
  db: number;
  username?: string;
  password?: string;
  tls?: ConnectionOptions;
}

export type ClientSettings = RedisClientOptions & { timeoutMs: number; onError: (error: Error) => void };

export function nameOf({ host, port }: Address): string {
  return `${host}:${port}`;
}

export function parseEndpoints(options: RedisClientOptions): [Endpoint, ...Endpoint[]] {
  const defaultPort = options.mode === 'sentinel' ? 26379 : 6379;
  return options.url.split(',').map((text): Endpoint => {
    try {
      const url = new URL(text.trim());
      if (!/^rediss?:$/.test(url.protocol) || !url.hostname || !/^\/?\d*$/.test(url.pathname)) throw new TypeError();
      return {
        host: url.hostname.replace(/^\[|\]$/g, ''),
        port: Number(url.port || defaultPort),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || undefined,
        tls: url.protocol === 'rediss:' ? { ...options.tls } : undefined,
      };
    } catch {
      // The error of `new URL` carries the whole text, password included.
      throw new CacheError('BAD_OPTIONS', 'a Redis URL must look like redis://user:password@host:6379/0');
    }
  }) as [Endpoint, ...Endpoint[]];
}

/** A command is sent once or fails at once: one that ran late, after a reconnect, would surprise its caller. */
export function connectionOptions({ timeoutMs }: ClientSettings) {
  const patienceMs = Math.max(1000, 4 * timeoutMs);
  return {
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: patienceMs,
    socketTimeout: patienceMs,
    disconnectTimeout: RETRY_MS,
    maxLoadingRetryTime: RETRY_MS,
    maintNotifications: 'disabled',
  } satisfies RedisOptions;
}

export function retryDelay(attempt: number): number {
  return Math.min(attempt * 50, RETRY_MS);
}

export function connectNode(endpoint: Endpoint, settings: ClientSettings): Redis {
  const { host, tls } = endpoint;
  return new Redis({
    ...endpoint,
    ...connectionOptions(settings),
    // Hosted services route by the server name, which Node.js does not send by itself.
    tls: tls && { servername: isIP(host) ? undefined : host, ...tls },
    enableOfflineQueue: false,
    retryStrategy: retryDelay,
  }).on('error', settings.onError);
}
