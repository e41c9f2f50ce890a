import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { OWNER_ONLY } from './local-secrets.ts';

/** In a form that both a shell and `node --env-file` read. */
export async function writeSettingsFile(file: string, settings: Record<string, string>): Promise<void> {
  const lines = Object.entries(settings).map(([name, value]) => `export ${name}='${value.replaceAll("'", `'\\''`)}'\n`);
  await writeFile(file, lines.join(''), OWNER_ONLY);
}

/** The settings of the last start, if there was one. */
export async function readSettingsFile(file: string): Promise<Record<string, string | undefined>> {
  return existsSync(file) ? { ...parseEnv(await readFile(file, 'utf8')) } : {};
}
