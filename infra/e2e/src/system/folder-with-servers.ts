import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { privateFolder, type TemporaryFolder, temporaryFolder } from '@taotao/servers';

/** An empty folder in which `taotao demo` finds the servers that the tests installed, instead of installing its own. */
export async function folderWithServers(): Promise<TemporaryFolder> {
  const folder = await temporaryFolder('demo');
  await mkdir(join(folder.path, '.taotao'));
  for (const shared of ['programs', 'templates']) {
    await mkdir(privateFolder(shared), { recursive: true });
    await symlink(privateFolder(shared), join(folder.path, '.taotao', shared));
  }
  return folder;
}
