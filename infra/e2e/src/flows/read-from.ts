import { request } from 'undici';
import type { ServiceProcess } from '../system/index.ts';

export interface PublicRead {
  body: string;
  isHit: boolean;
}

/** Reads a path under `/rest` as a shopper would. Throws unless the answer is 200. */
export async function readFrom(rest: ServiceProcess, path: string): Promise<PublicRead> {
  const { statusCode, headers, body } = await request(`${rest.url}/rest${path}`);
  const text = await body.text();
  if (statusCode !== 200) throw new Error(`GET ${path} answered ${statusCode}: ${text}`);
  return { body: text, isHit: /; hit\b/.test(String(headers['cache-status'])) };
}
