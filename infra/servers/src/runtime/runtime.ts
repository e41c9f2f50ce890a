import type { RunningProcess, TetherOptions } from '../process/spawn-tethered.ts';

/** Where a server program runs: on this machine, or in a container. */
export interface Runtime {
  readonly program: string;
  /** What the program prints for `--version`, or the container's image. */
  readonly version: string;
  /** What servers listen on. Either way they are reached at 127.0.0.1, and from this machine only. */
  readonly bindAddress: string;
  /** Makes room for processes that share `folder` and listen on `ports`. */
  open(folder: string, ports: number[]): Promise<Sandbox>;
}

export interface Sandbox {
  spawn(command: string, args: string[], options?: Pick<TetherOptions, 'orphanSignal'>): RunningProcess;
  /** Kills whatever still runs in it. */
  close(): Promise<void>;
}
