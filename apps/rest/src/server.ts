import type { CacheError } from '@taotao/cache-client';
import { createLogger, type Environment, type Logger, readSettings, serve } from '@taotao/service';
import { buildApp } from './app.ts';
import { openDependencies } from './dependencies.ts';
import type { Widen } from './operations/reports.ts';
import { type RestSettings, restSettings } from './settings.ts';
import { joinSupervisor } from './workers/join-supervisor.ts';
import { WORKER_VARIABLE } from './workers/messages.ts';
import { supervise } from './workers/supervise.ts';

/** Long enough to confirm a primary that can fail over, so that a new process refuses no sync. */
const REDIS_WAIT_MS = 1500;

export async function startRest(environment: Environment): Promise<void> {
  const settings = readSettings(restSettings, environment);
  const logger = createLogger('rest', settings.LOG_LEVEL);
  const worker = environment[WORKER_VARIABLE];
  if (worker) await serveRest(settings, logger.child({ worker: Number(worker) }), joinSupervisor);
  else if (settings.REST_WORKERS > 1) await supervise(settings.REST_WORKERS, environment, logger);
  else await serveRest(settings, logger);
}

async function serveRest(settings: RestSettings, logger: Logger, widen?: Widen): Promise<void> {
  const dependencies = await openDependencies(settings, logger);
  const app = await buildApp(dependencies, widen);
  const { redis, cache } = dependencies;
  await Promise.all([redis.ready(REDIS_WAIT_MS), cache.ready(REDIS_WAIT_MS)]).catch(async (error: CacheError) => {
    if (error.code === 'BAD_OPTIONS') {
      await app.close();
      throw error;
    }
    logger.warn({ reason: error.message }, 'starting without Redis: reads go to MySQL until it is back');
  });
  await serve(app, settings.HOST, settings.REST_PORT, 'REST_PORT');
}
