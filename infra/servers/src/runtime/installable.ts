import { privateFolder } from '../private-folder.ts';
import { findPrograms, pathFolders } from './find-programs.ts';

/** A program that we can find or install. */
export interface Installable {
  /** Names its private folder. */
  name: string;
  /** How messages speak of it. */
  needs: string;
  /** What its executable may be called. */
  programs: string[];
  /** Its packages under each manager that has it, separated by spaces. */
  packages: { conda?: string; brew?: string; apt?: string };
}

export function condaPrefixOf({ name }: Installable): string {
  return privateFolder('programs', name);
}

/** Those on PATH, then those in places that package managers do not add to an ordinary user's PATH. */
export function copiesOf(wanted: Installable): string[] {
  const homebrew = wanted.packages.brew ? ['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew'] : [];
  return findPrograms(wanted.programs, [
    ...pathFolders(),
    `${condaPrefixOf(wanted)}/bin`,
    ...homebrew.map((prefix) => `${prefix}/opt/${wanted.packages.brew}/bin`),
    '/usr/sbin',
  ]);
}
