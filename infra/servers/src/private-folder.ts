import { resolve } from 'node:path';

/** A path in the ignored folder that holds installed servers and development data. */
export function privateFolder(...parts: string[]): string {
  return resolve(process.env.TAOTAO_HOME || '.taotao', ...parts);
}
