import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface LocalSecrets {
  databasePassword: string;
  syncToken: string;
  operatorPassword: string;
}

export const OWNER_ONLY = { mode: 0o600 };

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
