import { spawnSync } from 'node:child_process';
import { privateFolder } from '../private-folder.ts';
import { findPrograms } from './find-programs.ts';
import type { ServerKind } from './server-kinds.ts';

export interface Installer {
  manager: string;
  /** The arguments of each call to the manager. */
  steps: string[][];
}

/** The package managers on this machine that can install the server, best first. */
export function installersOf(kind: ServerKind): Installer[] {
  const { conda, brew, apt } = kind.packages;
  const prefix = privateFolder('programs', kind.name);
  const fromCondaForge = [
    ['create', '--yes', '--quiet', '-p', prefix, '--override-channels', '-c', 'conda-forge', conda],
  ];
  const fromApt = [
    ['update', '-qq'],
    ['install', '-qq', '--yes', '--no-install-recommends', apt],
  ];
  return [
    { manager: 'micromamba', steps: fromCondaForge },
    { manager: 'conda', steps: fromCondaForge },
    { manager: 'brew', steps: [['install', brew]] },
    ...(process.getuid?.() === 0 ? [{ manager: 'apt-get', steps: fromApt }] : []),
  ].filter(({ manager }) => findPrograms([manager]).length > 0);
}

/** Synchronous, since two installs at once would fight over the manager's lock. Stops at the first step that fails. */
export function install(kind: ServerKind, { manager, steps }: Installer): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of steps) {
    console.error(`Found no ${kind.needs}. Installing it: ${manager} ${args.join(' ')}`);
    if (spawnSync(manager, args, { env, stdio: ['ignore', 2, 2] }).status !== 0) return;
  }
}

/** The one line for a person to run. */
export function installAdvice(kind: ServerKind): string {
  const { brew, apt } = kind.packages;
  if (process.platform === 'darwin') return `brew install ${brew}`;
  return findPrograms(['dnf']).length > 0
    ? `sudo dnf install ${apt.replace('redis-server', 'redis')}`
    : `sudo apt-get install ${apt}`;
}
