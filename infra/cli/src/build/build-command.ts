import { cp, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { createFolderOnce, startAll } from '@taotao/servers';
import { bundleCommand } from './bundle-command.ts';
import { buildWebApp, CONSOLE, STOREFRONT, type WebApp } from './web-apps.ts';
import { fingerprint, workspaceRoot } from './workspace.ts';

const BUILDS = join(workspaceRoot, '.taotao', 'builds');
const BUNDLED_SOURCES = ['apps/admin/src', 'apps/rest', 'packages', 'infra/cli', 'infra/servers'];
const KEEP_UNUSED_MS = 24 * 3_600_000;

/**
 * Gives the folder of `taotao.js`, built from the sources as they are now. A build is named for its sources and never
 * changes, so it is made once, and a process that runs it is not disturbed by a later one.
 */
export async function buildCommand({ withConsole = true } = {}): Promise<string> {
  const apps = withConsole ? [STOREFRONT, CONSOLE] : [STOREFRONT];
  const sources = [...BUNDLED_SOURCES, ...apps.map(({ packageFolder }) => packageFolder)];
  return cachedBuild('taotao', sources, async (folder) => {
    await startAll([bundleCommand(folder), ...apps.map((app) => copyWebApp(app, folder))]);
    await removeUnusedBuilds();
  });
}

/** Gives the folder of its files, built from the sources as they are now. */
export function builtWebApp(app: WebApp): Promise<string> {
  return cachedBuild(app.name, [app.packageFolder, ...app.imports], (folder) => buildWebApp(app, folder));
}

async function copyWebApp(app: WebApp, bundleFolder: string): Promise<void> {
  await cp(await builtWebApp(app), join(bundleFolder, app.name), { recursive: true });
}

async function cachedBuild(name: string, sources: string[], build: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(BUILDS, `${name}-${fingerprint(sources)}`);
  await createFolderOnce(folder, build);
  await utimes(folder, new Date(), new Date());
  return folder;
}

async function removeUnusedBuilds(): Promise<void> {
  for (const name of await readdir(BUILDS)) {
    // Another process may have removed it meanwhile.
    const found = await stat(join(BUILDS, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > KEEP_UNUSED_MS)
      await rm(join(BUILDS, name), { recursive: true, force: true });
  }
}
