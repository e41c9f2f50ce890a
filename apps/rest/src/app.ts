import { CacheError } from '@taotao/cache-client';
import { isDatabaseUnavailable } from '@taotao/database';
import { createService, type HttpError, registerMetrics, type Service, unavailable } from '@taotao/service';
import { areaRoutes } from './areas/area-routes.ts';
import { contentRoutes } from './content/content-routes.ts';
import type { Dependencies } from './dependencies.ts';
import { itemRoutes } from './items/item-routes.ts';
import { menuRoutes } from './menu/menu-routes.ts';
import { cacheMetrics } from './operations/cache-metrics.ts';
import { statsRoute } from './operations/stats-route.ts';
import { pageRoutes } from './page/page-routes.ts';
import { allowAnyOrigin } from './reads/allow-any-origin.ts';
import { createReadRoutes } from './reads/read-routes.ts';
import { staticFiles } from './static-files.ts';
import { syncRoutes } from './sync/sync-routes.ts';

function explainError(error: unknown): HttpError | undefined {
  if (error instanceof CacheError) return unavailable(error.message, error);
  if (isDatabaseUnavailable(error)) return unavailable('the database is not available', error);
  return undefined;
}

export async function buildApp(dependencies: Dependencies): Promise<Service> {
  const { settings, logger, db, cache } = dependencies;
  const app = await createService({
    title: 'Taotao rest',
    logger,
    explainError,
    // Redis is left out: reads are answered without it.
    checkReady: () => db.selectFrom('tt_shop').select('id').execute(),
  });
  app.addHook('onClose', dependencies.close);

  const registry = registerMetrics(app, settings.SYNC_TOKEN);
  cacheMetrics(registry, dependencies);
  statsRoute(app, dependencies);
  await app.register(async (scope: Service) => syncRoutes(scope, dependencies, registry), { prefix: '/rest' });
  await app.register(
    async (scope: Service) => {
      allowAnyOrigin(scope);
      const routes = createReadRoutes(scope, registry);
      for (const register of [contentRoutes, menuRoutes, itemRoutes, areaRoutes, pageRoutes])
        register(routes, cache, db);
    },
    { prefix: '/rest' },
  );
  await staticFiles(app, settings.MEDIA_DIR);
  return app;
}
