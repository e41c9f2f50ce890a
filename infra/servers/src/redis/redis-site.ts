import { randomBytes } from 'node:crypto';
import { freePort } from '../process/free-port.ts';
import { temporaryFolder } from '../process/temporary-folder.ts';
import { findRuntime } from '../runtime/find-runtime.ts';
import type { Runtime, Sandbox } from '../runtime/runtime.ts';
import { REDIS } from '../runtime/server-kinds.ts';
import { type Certificate, createCertificate } from './create-certificate.ts';
import type { RedisOptions } from './redis-options.ts';

/** What the nodes of one topology share. */
export interface RedisSite {
  options: RedisOptions;
  runtime: Runtime;
  sandbox: Sandbox;
  folder: string;
  ports: number[];
  /** Of the default user, which the nodes use among themselves. */
  adminPassword: string | undefined;
  certificate: Certificate | undefined;
  close(): Promise<void>;
}

export async function openRedisSite(nodeCount: number, options: RedisOptions): Promise<RedisSite> {
  const runtime = await findRuntime(REDIS);
  const { path: folder, remove } = await temporaryFolder('redis');
  const ports = await Promise.all(Array.from({ length: nodeCount }, freePort));
  const certificate = options.tls ? await createCertificate(folder) : undefined;
  const adminPassword = options.password ?? (options.user && randomBytes(16).toString('hex'));
  const sandbox = await runtime.open(folder, ports);
  const close = (): Promise<void> => sandbox.close().then(remove);
  return { options, runtime, sandbox, folder, ports, adminPassword, certificate, close };
}
