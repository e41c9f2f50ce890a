import { createHash } from 'node:crypto';
import type { RedisSite } from './redis-site.ts';

/** A directive and its arguments. */
export type ConfigLine = (string | number)[];

const DATA_RULES = ['~*', '&*', '+@all', '-@dangerous', '+info'];
const SENTINEL_RULES = [
  ...['&*', '+@connection', '+@pubsub', '+info'],
  ...['get-master-addr-by-name', 'master', 'myid', 'sentinels', 'replicas', 'slaves'].map(
    (name) => `+sentinel|${name}`,
  ),
];

/** Where a node or sentinel listens, and whom it admits. */
export function accessConfig(site: RedisSite, port: number, isSentinel: boolean): ConfigLine[] {
  const { certificate, adminPassword } = site;
  const { user } = site.options;
  const lines: ConfigLine[] = [
    ['bind', site.runtime.bindAddress],
    ['protected-mode', 'no'],
    ['port', certificate ? 0 : port],
  ];
  if (adminPassword) lines.push(['requirepass', adminPassword]);
  if (user) {
    const hash = createHash('sha256').update(user.password).digest('hex');
    lines.push(['user', user.name, 'on', `#${hash}`, ...(isSentinel ? SENTINEL_RULES : DATA_RULES)]);
  }
  if (certificate) {
    lines.push(
      ['tls-port', port],
      ['tls-cert-file', certificate.caFile],
      ['tls-key-file', certificate.keyFile],
      ['tls-ca-cert-file', certificate.caFile],
      ['tls-auth-clients', 'no'],
      ['tls-replication', 'yes'],
      ['tls-cluster', 'yes'],
    );
  }
  return lines;
}

/** No snapshot is taken unless a test asks with `SAVE`; a restart loads the last one. */
export function dataConfig({ adminPassword, options }: RedisSite): ConfigLine[] {
  return [
    ['save', ''],
    ['repl-diskless-sync', 'no'],
    ['enable-debug-command', 'yes'],
    ...(adminPassword ? [['masterauth', adminPassword]] : []),
    ...Object.entries(options.config ?? {}).map(([name, value]) => [name, ...String(value).split(' ')]),
  ];
}

export function formatConfig(lines: ConfigLine[]): string {
  return lines.map((words) => `${words.map((word) => JSON.stringify(String(word))).join(' ')}\n`).join('');
}
