import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { drainAtStop } from './drain-at-stop.ts';
import { StartError } from './settings.ts';

export const DRAIN_LIMIT_MS = 20_000;
const LINGER_MS = 500;

/** Listens until SIGTERM or SIGINT, then finishes the requests in flight. `portSetting` is named if the port is taken. */
export async function serve(app: FastifyInstance, host: string, port: number, portSetting: string): Promise<void> {
  // By default V8 lets garbage reach four times the live heap, which cache churn or a large import soon fills.
  setFlagsFromString('--heap-growing-percent=50');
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

async function drain(app: FastifyInstance): Promise<void> {
  // Closing a keep-alive socket races with the client's next request, so busy clients are first told to leave.
  app.server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  // A socket that turns idle only after `close()` began would hold it for the whole keep-alive time.
  const reaper = setInterval(() => app.server.closeIdleConnections(), 50);
  await app.close().finally(() => clearInterval(reaper));
}
