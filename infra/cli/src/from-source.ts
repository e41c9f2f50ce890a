import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtWebApp } from './build/build-command.ts';
import { CONSOLE, STOREFRONT, type WebApp } from './build/web-apps.ts';
import { workspaceRoot } from './build/workspace.ts';

// `pnpm taotao`. The services run from source, but the pages that they serve must be built.

const SERVED_BY: Partial<Record<string, WebApp[]>> = {
  demo: [STOREFRONT, CONSOLE],
  admin: [STOREFRONT, CONSOLE],
  rest: [STOREFRONT],
};

for (const app of SERVED_BY[process.argv[2] ?? ''] ?? []) {
  console.error(`Building the ${app.name}`);
  const built = await builtWebApp(app);
  const served = join(workspaceRoot, app.servedFrom);
  await rm(served, { recursive: true, force: true });
  await cp(built, served, { recursive: true });
}

// The demo starts its services by this path, and they need no second build.
process.argv[1] = fileURLToPath(new URL('main.ts', import.meta.url));
await import('./main.ts');
