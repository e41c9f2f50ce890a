import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { workspaceRoot } from './workspace.ts';

/** Static files that a service serves. */
export interface WebApp {
  /** Its folder beside the bundle. */
  name: string;
  packageFolder: string;
  /** Where the service's source looks for it. */
  servedFrom: string;
  /** What else its build reads. */
  imports: string[];
  outputFlag: string;
}

export const CONSOLE: WebApp = {
  name: 'console',
  packageFolder: 'apps/admin/console',
  servedFrom: 'apps/admin/console/dist',
  imports: ['packages/admin-api', 'packages/common', 'packages/model'],
  outputFlag: '--outDir',
};

export const STOREFRONT: WebApp = {
  name: 'storefront',
  packageFolder: 'packages/storefront',
  servedFrom: 'packages/storefront/dist/storefront',
  imports: ['packages/client'],
  outputFlag: '--outdir',
};

const TURN_LIMIT_MS = 300_000;

/** Vite allows one build of a project at a time, so this waits for its turn. */
export async function buildWebApp(app: WebApp, folder: string): Promise<void> {
  const deadline = performance.now() + TURN_LIMIT_MS;
  for (;;) {
    try {
      return await runBuildScript(app, folder);
    } catch (error) {
      if (!String(error).includes('Found another Vite build') || performance.now() > deadline) throw error;
      await sleep(3000);
    }
  }
}

async function runBuildScript({ packageFolder, outputFlag }: WebApp, folder: string): Promise<void> {
  await promisify(execFile)('npm', ['run', 'build', '--', `${outputFlag}=${folder}`], {
    cwd: join(workspaceRoot, packageFolder),
    // Vitest sets NODE_ENV to `test`, which would give React's slow build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
