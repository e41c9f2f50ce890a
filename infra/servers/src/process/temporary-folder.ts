import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onParentExit } from './on-parent-exit.ts';

export interface TemporaryFolder {
  path: string;
  remove(): Promise<void>;
}

/** A private folder that is removed even if this process is killed. */
export async function temporaryFolder(purpose: string): Promise<TemporaryFolder> {
  const path = await realpath(await mkdtemp(join(tmpdir(), `taotao-${purpose}-`)));
  // The pause lets the servers that write there die first.
  const callOff = onParentExit('sleep 1; rm -rf "$1"', path);
  return { path, remove: () => rm(path, { recursive: true, force: true, maxRetries: 3 }).then(callOff) };
}
