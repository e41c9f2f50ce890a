import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Logger } from '@taotao/service';

const SCRIPT = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -KILL $pids';

/**
 * A worker exits by itself when its supervisor has gone, but one that is stuck or stopped cannot, and would hold the
 * port. So a shell waits on a pipe, which the kernel closes however this process ends, and then kills the processes that
 * it was last told of. Returns the function that tells it.
 */
export function startOrphanKiller(logger: Logger): (pids: number[]) => void {
  // Detached, so that Ctrl-C does not reach it.
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'orphan-killer'], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
  });
  const pipe = shell.stdin as Socket;
  const warn = ({ message }: Error): void => logger.warn({ reason: message }, 'a stuck worker could outlive rest');
  shell.on('error', warn).unref();
  pipe.on('error', warn).unref();
  return (pids) => void pipe.write(`${pids.join(' ')}\n`);
}
