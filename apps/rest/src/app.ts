import { createService, type Service } from '@taotao/service';
import { changeRoutes } from './changes/change-routes.ts';
import { contentRoutes } from './content/content-routes.ts';
import type { Dependencies } from './dependencies.ts';
import { itemRoutes } from './items/item-routes.ts';
import { rowReaders } from './items/item-rows.ts';
import { listRoutes } from './lists/list-routes.ts';
import { menuReader, menuRoutes } from './menu/menu-routes.ts';
import { operationsRoutes } from './operations/operations-routes.ts';
import type { Widen } from './operations/reports.ts';
import { pageRoutes } from './page/page-routes.ts';
import { allowAnyOrigin } from './reads/allow-any-origin.ts';
import { limitPipelining } from './reads/limit-pipelining.ts';
import { createReadRoutes } from './reads/read-routes.ts';
import { explainError, REFUSALS } from './refusals.ts';
import { shelfReader, shelfRoutes } from './shelves/shelf-routes.ts';
import { staticFiles } from './static-files.ts';
import { syncRoutes } from './sync/sync-routes.ts';

const INTRODUCTION = `What a portal reads, and the sync endpoints that keep it fresh. Reads need no token, allow any origin and
carry an ETag. Sync and operations take \`Authorization: Bearer <SYNC_TOKEN>\`.

Answers are \`{status, msg, data}\`, except the menu. A refusal adds a stable \`code\`. Times are epoch milliseconds, and prices
are whole fen. The examples work in the shop of \`taotao demo\`.`;

export async function buildApp(dependencies: Dependencies, widen: Widen = (_app, own) => own): Promise<Service> {
  const { settings, logger, db, cache } = dependencies;
  const app = await createService({
    docs: { title: 'Taotao rest', description: INTRODUCTION, refusals: REFUSALS },
    logger,
    explainError,
    // Redis is left out: reads are answered without it.
    checkReady: () => Promise.all([db.selectFrom('tt_shop').select('id').execute(), cache.checkSource()]),
  });
  app.addHook('onClose', dependencies.close);
  limitPipelining(app);

  const registry = operationsRoutes(app, dependencies, widen);
  await app.register(async (scope: Service) => syncRoutes(scope, dependencies, registry), { prefix: '/rest' });
  await app.register(
    async (scope: Service) => {
      allowAnyOrigin(scope);
      changeRoutes(scope, dependencies, registry);
      const routes = createReadRoutes(scope, registry, dependencies);
      const readMenu = menuReader(cache, db, settings.MENU_ROOTS);
      const rowsOf = rowReaders(cache, db, logger);
      const readShelf = shelfReader(cache, db, rowsOf);
      contentRoutes(routes, cache, db);
      menuRoutes(routes, readMenu);
      itemRoutes(routes, cache, db, rowsOf);
      shelfRoutes(routes, readShelf);
      listRoutes(routes, cache, db);
      pageRoutes(routes, cache, db, { readMenu, readShelf });
    },
    { prefix: '/rest' },
  );
  await staticFiles(app, settings.MEDIA_DIR);
  return app;
}
