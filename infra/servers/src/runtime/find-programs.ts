import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
}

/** Every executable with one of these names, in the order of the folders. */
export function findPrograms(names: string[], folders: string[] = pathFolders()): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
