import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Stage } from './stage.ts';

export const CONNECTIONS = 64;

export interface Traffic {
  /** Asked for in turn. */
  paths?: string[];
  /** Instead: a Lua expression for the path of request number `n`. */
  lua?: string;
  gzip?: boolean;
}

export interface Load {
  requests: number;
  perSecond: number;
  p99Ms: number;
}

const REPORT = `
function done(summary, latency)
  local e = summary.errors
  io.write(string.format('RESULT %d %d %d %d', summary.requests, summary.duration, latency:percentile(99),
    e.connect + e.read + e.write + e.status + e.timeout))
end`;

function scriptOf({ paths = [], lua }: Traffic): string {
  // With no `request` function, wrk sends one fixed request without calling into Lua.
  if (paths.length === 1) return `wrk.path = ${JSON.stringify(paths[0])}${REPORT}`;
  const path = lua ?? 'paths[n % #paths + 1]';
  return `
    local n, paths, tail = -1, { ${paths.map((each) => JSON.stringify(each)).join(', ')} }
    function init() math.randomseed(${Date.now() % 1e9}); tail = wrk.format(nil, '/'):sub(#'GET /' + 1) end
    function request() n = n + 1; return 'GET ' .. (${path}) .. tail end${REPORT}`;
}

/** Throws if any request fails. */
export async function wrk(stage: Stage, url: string, traffic: Traffic, seconds = stage.options.seconds): Promise<Load> {
  const script = join(stage.folder, 'traffic.lua');
  await writeFile(script, scriptOf(traffic));
  const headers = traffic.gzip ? ['-H', 'Accept-Encoding: gzip'] : [];
  const args = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '--timeout', '5s', '-s', script, ...headers, url];
  const { stdout } = await promisify(execFile)('wrk', args);
  const [requests = 0, micros = 0, p99 = 0, errors] = (stdout.split('RESULT ')[1] ?? '').split(' ').map(Number);
  if (errors !== 0 || requests === 0) throw new Error(`requests to ${url} failed:\n${stdout}`);
  return { requests, perSecond: (requests * 1e6) / micros, p99Ms: p99 / 1000 };
}
