import cluster from 'node:cluster';
import { realpathSync } from 'node:fs';
import { DRAIN_LIMIT_MS, drainAtStop, type Environment, type Logger, StartError } from '@taotao/service';
import { balanceLoad } from './balance-load.ts';
import { serveReports } from './serve-reports.ts';
import { WorkerGroup } from './worker-group.ts';

/** A worker keeps to its own limit on draining, unless it is stuck. */
const KILL_AFTER_MS = DRAIN_LIMIT_MS + 1000;

/** Runs this same command as `count` workers, until SIGTERM or SIGINT. This process serves no requests. */
export async function supervise(count: number, environment: Environment, logger: Logger): Promise<void> {
  if (cluster.isWorker) throw new StartError("REST_WORKERS must be 1 under a process manager's cluster mode");
  const [, command = '', ...args] = process.argv;
  // An upgrade points the command's link at another release, and a replacement must be of this one.
  const group = new WorkerGroup(count, { exec: realpathSync(command), args, environment }, logger);
  serveReports(group);
  balanceLoad(group);
  drainAtStop(logger, KILL_AFTER_MS + 1000, async () => {
    if (await group.stop(KILL_AFTER_MS)) return;
    logger.error('a worker did not finish draining');
    process.exit(1);
  });
  logger.info({ workers: count }, 'starting workers');
  if (!(await group.start())) process.exit(1);
}
