import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type RunningProcess, spawnTethered } from '../process/spawn-tethered.ts';
import { copiesOf } from './installable.ts';
import type { Runtime, Sandbox } from './runtime.ts';
import type { ServerKind } from './server-kinds.ts';

/** The first copy on this machine that is new enough. */
export async function nativeRuntime(kind: ServerKind): Promise<Runtime | undefined> {
  for (const program of copiesOf(kind)) {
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
