import cluster from 'node:cluster';
import { once } from 'node:events';
import { Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { drainAtStop } from './drain-at-stop.ts';
import { StartError } from './settings.ts';

export const DRAIN_LIMIT_MS = 20_000;
const LINGER_MS = 500;
const LULL_MS = 100;

/** Listens until SIGTERM or SIGINT, then finishes the requests in flight. `portSetting` is named if the port is taken. */
export async function serve(app: FastifyInstance, host: string, port: number, portSetting: string): Promise<void> {
  // By default V8 lets garbage reach four times the live heap, which cache churn or a large import soon fills.
  setFlagsFromString('--heap-growing-percent=50');
  // While a cache fills, V8 learns that entries live long. It would go on making them in the old heap, though most then do not.
  setFlagsFromString('--no-allocation-site-pretenuring');
  try {
    const address = await app.listen({ host, port, backlog: 4096 });
    app.logger.info({ address }, 'listening');
  } catch (error) {
    await app.close();
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new StartError(`Port ${port} on ${host} is taken. Free it, or set ${portSetting}`);
    if (syscall) throw new StartError(`Cannot listen on HOST and ${portSetting}: ${message}`);
    throw error;
  }

  drainAtStop(app.logger, DRAIN_LIMIT_MS, () => drain(app));
}

/** Resolves once no connection has come for a moment, or else after `LINGER_MS`. */
async function untilLull(server: Server): Promise<void> {
  const deadline = performance.now() + LINGER_MS;
  const isStillBusy = (): Promise<unknown> =>
    once(server, 'connection', { signal: AbortSignal.timeout(LULL_MS) }).catch(() => false);
  while (performance.now() < deadline && (await isStillBusy()));
}

async function drain(app: FastifyInstance): Promise<void> {
  // Connections that wait to be accepted are reset when the port closes, so it closes before clients have to reconnect.
  // Among workers it stays open until the last has closed it.
  const closedByAll = sleep(cluster.isWorker ? LINGER_MS + LULL_MS : 0);
  await untilLull(app.server);
  // An HTTP server's own `close` would also drop the connections that are between two requests.
  Server.prototype.close.call(app.server);
  await closedByAll;
  // Closing a keep-alive socket races with the client's next request, so busy clients are first told to leave.
  app.server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  await sleep(LINGER_MS);
  // A socket that turns idle only after `close()` began would hold it for the whole keep-alive time.
  const reaper = setInterval(() => app.server.closeIdleConnections(), 50);
  await app.close().finally(() => clearInterval(reaper));
}
