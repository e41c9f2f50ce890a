import { readFileSync } from 'node:fs';
import type { ConnectionOptions, SslOptions } from 'mysql2';

/** What a URL's options have asked for so far. */
export interface Requested {
  driver: ConnectionOptions;
  ssl: SslOptions;
  /** The name that the certificate must bear, if not the URL's host. */
  serverName?: string;
  /** The names of the options that ask for TLS, for none, and for no check of the certificate. */
  tlsOn?: string;
  tlsOff?: string;
  unverified?: string;
  /** `DATABASE_TIME_ZONE`. Undefined for a connection that reads no times. */
  timeZone?: string;
}

/** Honours an option, or finds that it holds already, or throws an `OptionRefusal`. */
export type OptionRule = (value: string, requested: Requested, name: string) => void;

/** The message goes on from the option's name. */
export class OptionRefusal extends Error {}

export function refuse(reason: string): never {
  throw new OptionRefusal(reason);
}

/** One rule under each of the keys, which are separated by spaces. */
export function rulesFor(keys: string, rule: OptionRule): [string, OptionRule][] {
  return keys.split(' ').map((key) => [key, rule]);
}

export const ON = /^(true|yes|1)$/i;
export const OFF = /^(false|no|0)$/i;

export function booleanOf(value: string): boolean {
  if (ON.test(value)) return true;
  return OFF.test(value) ? false : refuse('must be true or false');
}

export function objectOf(value: string, expected: string): Record<string, unknown> {
  try {
    if (value.trimStart().startsWith('{')) return JSON.parse(value);
  } catch {
    // The parser's message would quote the value.
  }
  return refuse(`must be ${expected}`);
}

export function pemFileOf(path: string): string {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    return refuse(`names a file that cannot be read (${(error as NodeJS.ErrnoException).code}). Give its full path`);
  }
  return text.includes('-----BEGIN ') ? text : refuse('must name a file in PEM format');
}
