import type { Installable } from './installable.ts';

export interface ServerKind extends Installable {
  /** Judges what `--version` prints. */
  isNewEnough(versionLine: string): boolean;
  image: string;
}

function isAtLeast(versionLine: string, major: number, minor: number): boolean {
  const [, foundMajor, foundMinor] = /(?:Ver |v=)(\d+)\.(\d+)/.exec(versionLine) ?? [];
  return (Number(foundMajor) - major || Number(foundMinor) - minor) >= 0;
}

export const isMariadb = (versionLine: string): boolean => versionLine.includes('MariaDB');

export const MYSQL: ServerKind = {
  name: 'mysql',
  needs: 'MySQL 8+ or MariaDB 10.11+',
  programs: ['mysqld', 'mariadbd'],
  isNewEnough: (line) => (isMariadb(line) ? isAtLeast(line, 10, 11) : isAtLeast(line, 8, 0)),
  image: 'mysql:8.4',
  packages: { conda: 'mysql-server=8.4', brew: 'mysql@8.4', apt: 'mariadb-server' },
};

export const REDIS: ServerKind = {
  name: 'redis',
  needs: 'Redis 7+ or Valkey',
  programs: ['redis-server', 'valkey-server'],
  isNewEnough: (line) => isAtLeast(line, 7, 0),
  image: 'redis:8',
  packages: { conda: 'redis-server', brew: 'redis', apt: 'redis-server' },
};
