import { REFUSALS, refuse } from '@taotao/admin-api';
import type { Refusal } from '@taotao/common';
import { isDatabaseReadOnly, isDatabaseUnavailable, readServerState, serverWatchOf } from '@taotao/database';
import {
  createService,
  databaseOptionsOf,
  logRequests,
  registerMetrics,
  type Service,
  timeRequests,
} from '@taotao/service';
import { registerBinlogMetrics } from './engine/binlog/binlog-status.ts';
import { startFollowing } from './engine/binlog/start-following.ts';
import type { Resources } from './engine/dependencies.ts';
import { Outbox } from './engine/outbox/outbox.ts';
import { registerOutboxMetrics } from './engine/outbox/outbox-metrics.ts';
import { createRestClient, RestError } from './engine/outbox/rest-client.ts';
import { startRelay } from './engine/outbox/start-relay.ts';
import { acceptJsonBodies } from './engine/routes/accept-json-bodies.ts';
import { startAnnouncing } from './engine/schedules/start-announcing.ts';
import { startWebhooks } from './engine/webhooks/start-webhooks.ts';
import { isDeadlock } from './engine/writes/mysql-errors.ts';
import { describeCaller, guardApi } from './features/accounts/guard-api.ts';
import { apiRoutes } from './features/api-routes.ts';
import { BOUNDARY_SOURCES } from './features/boundary-sources.ts';
import { previewRoutes } from './features/preview/preview-routes.ts';
import { startRetimingStrays } from './features/sale-prices/stray-prices.ts';
import { serveConsole } from './serve-console.ts';

const MAX_BODY_BYTES = 2 * 1024 * 1024;

const INTRODUCTION = `Edits the shop. Send \`Authorization: Bearer <API token>\`; \`taotao token\` makes one.

Every answer is \`{status, msg, data}\`. A save adds \`live\`: once it is true, no read gives the older value. A refusal adds a
stable \`code\`, and changes nothing. Times are epoch milliseconds, and prices are whole fen. Limits apply only to values that
change, so a fetched row can always be sent back. The examples work in the shop of \`taotao demo\`.`;

function explainError(error: unknown): Refusal | undefined {
  if (isDatabaseUnavailable(error)) return refuse('database-unavailable');
  if (isDatabaseReadOnly(error)) return refuse('database-read-only');
  if (error instanceof RestError) return refuse('rest-unavailable', { cause: error.fault });
  return isDeadlock(error) ? refuse('database-busy') : undefined;
}

export async function buildApp(resources: Resources): Promise<Service> {
  const { db, settings, logger } = resources;
  const app = await createService({
    docs: { title: 'Taotao admin', description: INTRODUCTION, refusals: REFUSALS },
    logger,
    // Saves are stored while rest or Redis is away, so only MySQL decides.
    async checkReady() {
      if (!(await readServerState(db)).isWritable) throw refuse('database-read-only');
    },
    explainError,
    fastify: { bodyLimit: MAX_BODY_BYTES, trustProxy: (_address, hop) => hop < settings.TRUSTED_PROXY_HOPS },
  });
  const registry = registerMetrics(app, settings.SYNC_TOKEN);
  const rest = createRestClient(settings);
  const webhooks = startWebhooks(resources, registry);
  const outbox = new Outbox({ db, rest, logger, metrics: registerOutboxMetrics(registry, db), onLive: webhooks.add });
  const following = startFollowing(databaseOptionsOf(settings), serverWatchOf(db), outbox, logger);
  registerBinlogMetrics(registry, db, following);
  const dependencies = { ...resources, rest, outbox, following, webhooks };

  await app.register(async (guarded: Service) => {
    logRequests(guarded, describeCaller);
    timeRequests(guarded, registry);
    guarded.addHook('onRequest', async (_request, reply) => {
      reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    });
    guardApi(guarded, dependencies);
    acceptJsonBodies(guarded);
    await guarded.register(async (scope: Service) => apiRoutes({ ...dependencies, scope }), { prefix: '/api' });
    await guarded.register((preview: Service) => previewRoutes(preview, dependencies), { prefix: '/preview' });
  });
  await app.register(serveConsole);

  // In a scope of its own, so that it stops before the root's hooks close the database.
  await app.register(async (scope) => {
    const stopRelay = startRelay(outbox, logger);
    const announcing = startAnnouncing(dependencies, BOUNDARY_SOURCES);
    const retiming = startRetimingStrays(dependencies);
    scope.addHook('onClose', async () => {
      await Promise.all([stopRelay(), following.stop(), announcing.stop(), retiming.stop()]);
      await Promise.all([rest.close(), webhooks.stop()]);
    });
  });
  return app;
}
