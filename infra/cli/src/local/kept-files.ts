import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';

export interface LocalSecrets {
  databasePassword: string;
  syncToken: string;
  operatorPassword: string;
}

const OWNER_ONLY = { mode: 0o600 };

/** Generated on the first start, and kept beside the data. */
export async function readLocalSecrets(folder: string): Promise<LocalSecrets> {
  const file = join(folder, 'secrets.json');
  if (!existsSync(file)) {
    const secret = (bytes: number): string => randomBytes(bytes).toString('hex');
    const secrets: LocalSecrets = { databasePassword: secret(16), syncToken: secret(24), operatorPassword: secret(8) };
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // A demo may be started inside anyone's repository.
    await writeFile(join(folder, '.gitignore'), '*\n');
    await writeFile(file, JSON.stringify(secrets, null, 2), OWNER_ONLY);
  }
  return JSON.parse(await readFile(file, 'utf8'));
}

/** In a form that both a shell and `node --env-file` read. */
export async function writeSettingsFile(file: string, settings: Record<string, string>): Promise<void> {
  const lines = Object.entries(settings).map(([name, value]) => `export ${name}='${value.replaceAll("'", `'\\''`)}'\n`);
  await writeFile(file, lines.join(''), OWNER_ONLY);
}

/** The settings of the last start, if there was one. */
export async function readSettingsFile(file: string): Promise<Record<string, string | undefined>> {
  return existsSync(file) ? { ...parseEnv(await readFile(file, 'utf8')) } : {};
}
