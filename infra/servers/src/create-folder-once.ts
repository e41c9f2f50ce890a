import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** The folder appears whole or not at all, even if we are interrupted or another process makes it too. */
export async function createFolderOnce(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  await mkdir(dirname(folder), { recursive: true });
  const workspace = await mkdtemp(`${folder}-draft-`);
  try {
    await fill(join(workspace, 'data'));
    await rename(join(workspace, 'data'), folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(workspace, { recursive: true, force: true });
  }
}
