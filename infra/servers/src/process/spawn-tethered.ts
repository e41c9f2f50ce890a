import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { onParentExit } from './on-parent-exit.ts';
import { waitUntil } from './wait-until.ts';

const KEPT_OUTPUT_CHARACTERS = 200_000;

/** A server whose folder is removed as it shuts down can spin for good, so it gets 30 s and then SIGKILL. */
const END_GROUP = `kill -"$1" -"$2"; kill -CONT -"$2"
  for _ in $(seq 30); do sleep 1; kill -0 -"$2" || exit; done; kill -KILL -"$2"`;

export interface RunningProcess {
  /** Undefined inside a container. */
  readonly pid: number | undefined;
  /** The exit code, or null after a signal. Never rejects. */
  readonly exited: Promise<number | null>;
  signal(name: NodeJS.Signals): Promise<void>;
  /** The end of what it wrote to standard output and standard error. */
  output(): string;
}

export interface TetherOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** What it is sent if we die first. SIGKILL unless it has something to save. */
  orphanSignal?: 'KILL' | 'TERM';
  onOutput?: (text: string) => void;
}

/** On a busy machine a server can answer once more after SIGSTOP was sent. Only Linux shows when it has taken effect. */
async function hasStopped(pid: number): Promise<boolean> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return !/^State:\s+[RSD]/m.test(status);
}

/** Starts a process that cannot outlive this one. It has a process group of its own, so Ctrl-C reaches only us. */
export function spawnTethered(command: string, args: string[], options: TetherOptions = {}): RunningProcess {
  const { cwd, env, orphanSignal = 'KILL', onOutput } = options;
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const { pid } = child;
  const untether = pid && onParentExit(END_GROUP, orphanSignal, String(pid));

  let output = '';
  function record(text: string): void {
    output += text;
    if (output.length > 2 * KEPT_OUTPUT_CHARACTERS) output = output.slice(-KEPT_OUTPUT_CHARACTERS);
    onOutput?.(text);
  }
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', record);
  child.on('error', (error) => record(error.message));

  let running = true;
  const exited = new Promise<number | null>((resolve) => {
    child.once('close', (code) => {
      running = false;
      if (untether) untether();
      resolve(code);
    });
  });

  async function signal(name: NodeJS.Signals): Promise<void> {
    if (!running || !pid) return;
    try {
      process.kill(-pid, name);
    } catch (error) {
      // It has ended, and its `close` event is on the way.
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    if (name === 'SIGSTOP') await waitUntil(`process ${pid} to stop`, () => hasStopped(pid));
  }

  return { pid, exited, signal, output: () => output };
}
