import { spawnSync } from 'node:child_process';
import { ServerError } from '../server-error.ts';
import { findPrograms } from './find-programs.ts';
import { condaPrefixOf, copiesOf, type Installable } from './installable.ts';

interface Installer {
  manager: string;
  /** The arguments of each call to the manager. */
  steps: string[][];
}

/** The path of a program, which is installed first if need be. */
export async function findProgram(wanted: Installable): Promise<string> {
  const find = async (): Promise<string | undefined> => copiesOf(wanted)[0];
  return (await find()) ?? install(wanted, find);
}

/** Tries each package manager on this machine until `find` succeeds. If none does, the error is the line to run. */
export async function install<Found>(wanted: Installable, find: () => Promise<Found | undefined>): Promise<Found> {
  for (const installer of installersOf(wanted)) {
    run(wanted, installer);
    const found = await find();
    if (found) return found;
  }
  throw new ServerError(`Found no ${wanted.needs}. Run: ${adviceFor(wanted)}`);
}

function condaArguments(wanted: Installable, packages: string): string[] {
  return [
    'create',
    '-yq',
    '-p',
    condaPrefixOf(wanted),
    '--override-channels',
    '-c',
    'conda-forge',
    ...packages.split(' '),
  ];
}

function installersOf(wanted: Installable): Installer[] {
  const { conda, brew, apt } = wanted.packages;
  const installers: Installer[] = [];
  if (conda) {
    for (const manager of ['micromamba', 'conda']) installers.push({ manager, steps: [condaArguments(wanted, conda)] });
  }
  if (brew) installers.push({ manager: 'brew', steps: [['install', ...brew.split(' ')]] });
  if (apt && process.getuid?.() === 0) {
    const steps = [
      ['update', '-qq'],
      ['install', '-qq', '--yes', '--no-install-recommends', ...apt.split(' ')],
    ];
    installers.push({ manager: 'apt-get', steps });
  }
  return installers.filter(({ manager }) => findPrograms([manager]).length > 0);
}

/** Synchronous, since two installs at once would fight over the manager's lock. */
function run(wanted: Installable, { manager, steps }: Installer): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of steps) {
    console.error(`Found no ${wanted.needs}. Installing it: ${manager} ${args.join(' ')}`);
    if (spawnSync(manager, args, { env, stdio: ['ignore', 2, 2] }).status !== 0) return;
  }
}

function adviceFor(wanted: Installable): string {
  const { conda, brew, apt } = wanted.packages;
  if (brew && process.platform === 'darwin') return `brew install ${brew}`;
  if (conda && !(apt && findPrograms(['apt-get']).length > 0)) {
    return `micromamba ${condaArguments(wanted, conda).join(' ')}`;
  }
  return `sudo apt-get install ${apt}`;
}
