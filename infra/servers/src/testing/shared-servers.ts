import { randomBytes } from 'node:crypto';
import { inject } from 'vitest';
import { runSql } from '../mysql/run-sql.ts';

declare module 'vitest' {
  interface ProvidedContext {
    sharedServers: { mysqlUrl: string; redisUrl: string };
  }
}

/** The URL of a new empty database on the shared server, under an account that may do everything. */
export async function createTestDatabase(): Promise<string> {
  const url = new URL(inject('sharedServers').mysqlUrl);
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(url.href, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return url.href;
}

/** Other tests use it at the same time: keep to keys of your own, and start your own server to flush or break it. */
export function sharedRedisUrl(): string {
  return inject('sharedServers').redisUrl;
}
