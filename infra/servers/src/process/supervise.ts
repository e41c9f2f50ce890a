import { ServerError } from '../server-error.ts';
import type { RunningProcess } from './spawn-tethered.ts';
import { waitUntil } from './wait-until.ts';

/** The faults that a test can give one server. */
export interface ProcessControls {
  /** Changes on a restart. Undefined inside a container. */
  readonly pid: number | undefined;
  /** SIGKILL. Resolves once it has gone. */
  kill(): Promise<void>;
  /** SIGTERM. Resolves with the exit code once it has gone. */
  terminate(): Promise<number | null>;
  /** Kills it if it still runs, and starts it again on the same port and data. Resolves once it answers. */
  restart(): Promise<void>;
  /** SIGSTOP: its sockets stay open, and nothing answers. */
  freeze(): Promise<void>;
  thaw(): Promise<void>;
  /** The end of its log, since its last start. */
  output(): string;
}

/** Starts a server, and waits until `answers` holds. If it ends before that, the error quotes its log. */
export async function supervise(
  name: string,
  launch: () => RunningProcess,
  answers: () => Promise<unknown>,
): Promise<ProcessControls> {
  let current: RunningProcess;

  async function start(): Promise<void> {
    const started = launch();
    current = started;
    const ended = new AbortController();
    void started.exited.then(() => ended.abort(new ServerError(`${name} did not start:\n${lastLines(started)}`)));
    try {
      await waitUntil(`${name} to answer`, answers, ended.signal);
    } catch (error) {
      await kill();
      throw error;
    }
  }

  async function kill(): Promise<void> {
    await current.signal('SIGKILL');
    await current.exited;
  }

  await start();
  return {
    get pid() {
      return current.pid;
    },
    kill,
    async terminate() {
      await current.signal('SIGTERM');
      await current.signal('SIGCONT');
      return current.exited;
    },
    restart: () => kill().then(start),
    freeze: () => current.signal('SIGSTOP'),
    thaw: () => current.signal('SIGCONT'),
    output: () => current.output(),
  };
}

export function lastLines(process: RunningProcess): string {
  return process.output().trim().split('\n').slice(-12).join('\n');
}
