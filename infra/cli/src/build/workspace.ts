import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const workspaceRoot: string = fileURLToPath(new URL('../../../../', import.meta.url));

const NOT_SOURCE = /^(node_modules|dist|\..*|.*\.test\.tsx?|.*\.md)$/;

/** Changes whenever a source file in these folders of the workspace does, or any dependency. */
export function fingerprint(folders: string[]): string {
  const hash = createHash('sha256');
  for (const file of ['package.json', 'pnpm-lock.yaml', ...folders.flatMap(sourcesIn)]) {
    hash.update(`${file}\0`).update(readFileSync(join(workspaceRoot, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

function sourcesIn(folder: string): string[] {
  return readdirSync(join(workspaceRoot, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => (entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name)));
}
