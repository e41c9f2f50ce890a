import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import manifest from '../../../../package.json' with { type: 'json' };
import { thirdPartyNotices } from './third-party-notices.ts';
import { CONSOLE, STOREFRONT } from './web-apps.ts';
import { workspaceRoot } from './workspace.ts';

/** Points `new URL('../console/dist/', import.meta.url)` and its like at the copy beside the bundle. */
const relocateWebApps: Plugin = {
  name: 'relocate-web-apps',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const contents = source.replace(/(?<=new URL\(')[^']+(?=', import\.meta\.url\))/g, (relative) => {
        const target = resolve(dirname(path), relative);
        const app = [CONSOLE, STOREFRONT].find(({ servedFrom }) => join(workspaceRoot, servedFrom) === target);
        if (!app) throw new Error(`${path} reads ${relative}, which the package does not ship`);
        return `./${app.name}/`;
      });
      return { contents, loader: 'ts' };
    });
  },
};

/** Writes `taotao.js`, and a chunk for each command. */
export async function bundleCommand(folder: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: workspaceRoot,
    entryPoints: { taotao: 'infra/cli/src/main.ts' },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // The root's dependencies are those that cannot be bundled: native code, and files found at run time.
    external: [...Object.keys(manifest.dependencies), '*.node'],
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [relocateWebApps],
    metafile: true,
    logLevel: 'silent',
  });
  await writeFile(join(folder, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(Object.keys(metafile.inputs)));
}
