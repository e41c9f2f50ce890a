import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { privateFolder } from '../private-folder.ts';
import { type RunningProcess, spawnTethered } from '../process/spawn-tethered.ts';
import { findPrograms, pathFolders } from './find-programs.ts';
import type { Runtime, Sandbox } from './runtime.ts';
import type { ServerKind } from './server-kinds.ts';

/** Where package managers put a server without adding it to an ordinary user's PATH. */
export function installedFolders(kind: ServerKind): string[] {
  const homebrew = ['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew'];
  return [
    privateFolder('programs', kind.name, 'bin'),
    ...homebrew.map((prefix) => `${prefix}/opt/${kind.packages.brew}/bin`),
    '/usr/sbin',
  ];
}

/** The first program in these folders that is new enough. */
export async function nativeRuntime(kind: ServerKind, folders: string[] = pathFolders()): Promise<Runtime | undefined> {
  for (const program of findPrograms(kind.programs, folders)) {
    const version = await promisify(execFile)(program, ['--version'], { timeout: 10_000 }).then(
      ({ stdout }) => stdout.trim(),
      () => '',
    );
    if (kind.isNewEnough(version)) return { program, version, bindAddress: '127.0.0.1', open: openSandbox };
  }
  return undefined;
}

async function openSandbox(folder: string): Promise<Sandbox> {
  const processes: RunningProcess[] = [];
  return {
    spawn(command, args, options) {
      const started = spawnTethered(command, args, { ...options, cwd: folder });
      processes.push(started);
      return started;
    },
    async close() {
      await Promise.all(processes.map(({ signal, exited }) => signal('SIGKILL').then(() => exited)));
    },
  };
}
