import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { request } from 'undici';
import type { Stage } from './stage.ts';
import { type Traffic, wrk } from './wrk.ts';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Runs the measurements in turns, so that a drift of the machine touches all alike. Gives the results of each. */
export async function interleave<Result>(runs: number, measurements: (() => Promise<Result>)[]): Promise<Result[][]> {
  const results = measurements.map((): Result[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measurements.entries()) results[index]?.push(await measure());
  }
  return results;
}

/** What a process holds now, or the most that it has held. */
export async function memoryMb(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}

export async function bodyOf(url: string, gzip = false): Promise<string> {
  const { statusCode, headers, body } = await request(url, { headers: gzip ? { 'accept-encoding': 'gzip' } : {} });
  const bytes = Buffer.from(await body.arrayBuffer());
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}: ${bytes}`);
  return (headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes).toString();
}

export async function assertSameBodies(contenders: { url: string }[], paths: string[], gzip = false): Promise<void> {
  for (const path of paths) {
    const bodies = await Promise.all(contenders.map(({ url }) => bodyOf(url + path, gzip)));
    const odd = contenders.find((_, index) => bodies[index] !== bodies[0]);
    if (odd) throw new Error(`${odd.url} gives another body for ${path}`);
  }
}

/** The median requests a second of each contender, after two runs to warm up. */
export async function race<Contender extends { url: string }>(
  stage: Stage,
  contenders: Contender[],
  trafficOf: (contender: Contender) => Traffic | Promise<Traffic>,
): Promise<number[]> {
  const measurements = contenders.map(
    (each) => async () => (await wrk(stage, each.url, await trafficOf(each))).perSecond,
  );
  await interleave(2, measurements);
  return (await interleave(stage.options.runs, measurements)).map(median);
}
