import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell script once this process has gone, even by SIGKILL, and returns a function that calls it off.
 * A detached shell blocks on a pipe from us, which the kernel closes however we end.
 */
export function onParentExit(script: string, ...args: string[]): () => void {
  const watchdog = spawn('/bin/sh', ['-c', `read -r _ || { ${script}; }`, 'taotao-watchdog', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.unref();
  const pipe = watchdog.stdin as Socket;
  pipe.unref();
  // The watchdog may have been ended by someone else; there is then nothing to call off.
  pipe.on('error', () => {});
  return () => void pipe.end('\n');
}
