import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { workspaceRoot } from '@taotao/cli';
import { findProgram, freePort, spawnTethered, supervise, temporaryFolder } from '@taotao/servers';
import { NGINX } from '../system/index.ts';

export interface ReverseProxy {
  shopUrl: string;
  adminUrl: string;
  /** What admin's REST_BASE_URL starts with. */
  syncUrl: string;
  stop(): Promise<void>;
}

/** nginx on the configuration that Compose uses, with each of its upstream hosts moved to ports on loopback. */
export async function startNginx(upstreamPorts: Record<string, number[]>): Promise<ReverseProxy> {
  const [nginx, folder] = await Promise.all([findProgram(NGINX), temporaryFolder('proxy')]);
  const ports: Record<string, number> = { 8080: await freePort(), 8081: await freePort(), 8082: await freePort() };
  const urlOf = (port: number): string => `http://127.0.0.1:${ports[port]}`;
  const servers = (await readFile(join(workspaceRoot, 'infra/deploy/nginx.conf'), 'utf8'))
    .replace(/server ([\w-]+):\d+(.*)/g, (_line, host, options) =>
      (upstreamPorts[host] ?? []).map((port) => `server 127.0.0.1:${port}${options}`).join('\n'),
    )
    .replace(/listen (\d+)/g, (_line, port) => `listen 127.0.0.1:${ports[port]}`);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${folder.path};`);
  // As root it looks up a user to become, and the one built in may not exist here.
  const user = process.getuid?.() === 0 ? 'user root;' : '';
  // What the `http` block of a machine's own nginx.conf may set.
  const stock = 'server_tokens off; proxy_http_version 1.1; proxy_connect_timeout 60s; proxy_read_timeout 60s;';
  const file = join(folder.path, 'nginx.conf');
  await writeFile(
    file,
    `${user} daemon off; master_process off; pid ${folder.path}/pid; error_log stderr; events {}
     http { access_log off; ${stock} ${spools.join(' ')}\n${servers}}`,
  );

  const { kill } = await supervise(
    'nginx',
    () => spawnTethered(nginx, ['-e', 'stderr', '-c', file]),
    () => fetch(urlOf(8081), { method: 'HEAD' }),
  );
  return { shopUrl: urlOf(8081), adminUrl: urlOf(8080), syncUrl: urlOf(8082), stop: () => kill().then(folder.remove) };
}
