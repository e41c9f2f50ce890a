import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { expect, it, vi } from 'vitest';
import { Cache } from '../../src/cache/cache.ts';
import { FollowerCache } from '../../src/follower/follower-cache.ts';
import { SourceGuard } from '../../src/protocol/source-guard.ts';
import { simulate } from './simulate.ts';
import { simulateFailover } from './simulate-failover.ts';

const SEEDS = Array.from({ length: Number(process.env.SIMULATION_SEEDS ?? 120) }, (_, index) => index + 1);

it('never serves a value older than an answered save or the age limit, and keeps the rules on loads', {
  timeout: 0,
}, async () => {
  const total = { reads: 0, loads: 0, liveSaves: 0 };
  for (const seed of SEEDS) {
    const { violations, ...counts } = await simulate(Cache, seed);
    expect(violations).toEqual([]);
    for (const name of Object.keys(total)) total[name] += counts[name];
  }
  // A cache that never hit, or never answered a save, would pass too.
  expect(total.loads).toBeLessThan(total.reads / 2);
  expect(total.liveSaves).toBeGreaterThan(20 * SEEDS.length);
});

it('never lets a follower serve a value older than an answered save', { timeout: 0 }, async () => {
  const total = { followerReads: 0, followerRequests: 0 };
  for (const seed of SEEDS.slice(0, SEEDS.length / 2)) {
    const { violations, ...counts } = await simulate(Cache, seed, FollowerCache);
    expect(violations).toEqual([]);
    for (const name of Object.keys(total)) total[name] += counts[name];
  }
  expect(total.followerRequests).toBeLessThan(0.7 * total.followerReads);
});

it('never serves one from a demoted database, nor for long what a primary has lost', { timeout: 0 }, async () => {
  const total = { reads: 0, refused: 0, loads: 0, questions: 0 };
  for (const seed of SEEDS.slice(0, SEEDS.length / 2)) {
    const { violations, ...counts } = await simulateFailover({ Cache, SourceGuard }, seed);
    expect(violations).toEqual([]);
    for (const name of Object.keys(total)) total[name] += counts[name];
  }
  expect(total.refused).toBeLessThan(total.reads / 2);
  expect(total.loads).toBeLessThan(total.reads / 2);
  // Only a load without the log costs a round trip more.
  expect(total.questions).toBeLessThan(total.loads / 3);
});

/** The real cache and follower, with one piece of its source replaced. */
async function cacheWithout(file, original, replacement) {
  const mutate = vi.fn(async ({ path }) => {
    const source = await readFile(path, 'utf8');
    expect(source).toContain(original);
    return { contents: source.replaceAll(original, replacement), loader: 'ts' };
  });
  const { outputFiles } = await build({
    stdin: {
      contents:
        "export * from './cache/cache.ts'; export * from './follower/follower-cache.ts'; export * from './protocol/source-guard.ts';",
      resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
    },
    bundle: true,
    write: false,
    platform: 'node',
    packages: 'external',
    plugins: [{ name: 'mutate', setup: (bundler) => bundler.onLoad({ filter: new RegExp(`${file}$`) }, mutate) }],
  });
  expect(mutate).toHaveBeenCalledOnce();
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(import.meta.url));
  return module.exports;
}

const OF_A_FOLLOWER = /a follower's .* gave/;

async function isFoundWithout(pattern, file, original, replacement) {
  const broken = await cacheWithout(file, original, replacement);
  const Follower = pattern === OF_A_FOLLOWER ? broken.FollowerCache : undefined;
  for (const seed of SEEDS) {
    const { violations } = await simulate(broken.Cache, seed, Follower);
    if (violations.some((violation) => violation.match(pattern))) return true;
  }
  return false;
}

it.each([
  ['rule 2, the floor of a trimmed log', 'log-mirror.ts', 'stamp.counter < this.#floor', 'false'],
  ['rule 3, the epoch', 'log-mirror.ts', 'stamp.epoch !== this.epoch', 'false'],
  [
    'rule 4, the stamp from before the query',
    'load-runner.ts',
    'keeper.keep(fetch.stamp as Stamp',
    'keeper.keep({ ...fetch.stamp, epoch: this.#parts.mirror.epoch, counter: this.#parts.mirror.counter }',
  ],
  ['rule 4, the test on joining a load', 'fetch-queue.ts', 'log.vouchesFor(stamp, servesUntil, trusted)', 'true'],
  ['rule 4, the test on giving a batch again', 'reader.ts', 'last.counter === counter', 'true'],
  ['rule 4, the second path of a key', 'log-mirror.ts', 'stamp.options.alsoUnder', 'undefined'],
  [
    'rule 5, the window from the start of the poll',
    'change-log.ts',
    'startedAt + WINDOW_MS',
    'this.#clock.now() + WINDOW_MS',
  ],
  ['rule 6, the wait after an append', 'change-log.ts', 'this.#clock.now() + WINDOW_MS', '0'],
  ['rule 6, keeping what was not appended', 'change-log.ts', 'if (prefixes.length > 0)', 'if (false)'],
  ['rule 7, the confirmed primary', 'change-log.ts', 'this.#guard?.assertTrusted', 'void '],
  ['rule 7, the wait before trust', 'primary-guard.ts', 'TRUST_AFTER_MS = 550', 'TRUST_AFTER_MS = 0'],
  ['rule 8, the window without a log', 'change-log.ts', 'stamp.queriedAt >= arrivedAt - WINDOW_MS', 'true'],
  ['rule 8, no entry from Redis without a log', 'fetch-queue.ts', 'if (!request.trusted)', 'if (false)'],
  [
    'rule 8, the window of a batch without a log',
    'reader.ts',
    'arrivedAt > request.servesUntil',
    '(trusted && arrivedAt > request.servesUntil)',
  ],
])('serves one without %s', async (_, file, original, replacement) => {
  expect(await isFoundWithout(/ gave \d+, not \d+/, file, original, replacement)).toBe(true);
});

it.each([
  [
    'a poll that begins after its request',
    'change-feed.ts',
    'this.#log.poll()',
    'this.#log.becomesFreshFor(this.#clock.now())',
  ],
  [
    'the position that the answer names',
    'follower-cache.ts',
    'const { value, length, terms } = await this.#upstream.read(key);',
    // The stamp that is right for a query of a database: what was known before it.
    `const known = { epoch: this.#log.mirror.epoch, counter: this.#log.mirror.counter };
     const { value, length, terms } = await this.#upstream.read(key);
     if (terms) terms.position = known;`,
  ],
  ['a request of its own', 'follower-cache.ts', 'earlier.askedAt < arrivedAt) {', 'true) { return earlier.value;'],
])('lets a follower serve one without %s', async (_, file, original, replacement) => {
  expect(await isFoundWithout(OF_A_FOLLOWER, file, original, replacement)).toBe(true);
});

it.each([
  ['the server named in each save', ' gave ', '/cache.ts', 'primaryRecord(serverId)', '[]'],
  ['a question after news of another server', ' gave ', 'standing-judge.ts', 'this.#isInDoubt()', 'false'],
  [
    'a new connection for that question',
    ' gave ',
    'standing-judge.ts',
    'anew = this.#addressTurn <',
    'anew = Infinity <',
  ],
  ['the refusal of a demoted server', ' gave ', 'standing-judge.ts', "return 'demoted'", "return 'primary'"],
  ['the doubt after a gap in the log', ' gave ', 'source-news.ts', 'floor > known &&', 'false &&'],
  ['the quiet before a replica answers', ' gave ', 'standing-judge.ts', 'QUIET_MS = 1500', 'QUIET_MS = 0'],
  [
    'a writable server where there is no log',
    ' gave ',
    'standing-judge.ts',
    'if (!this.#server?.isWritable)',
    'if (false)',
  ],
  ['the same server after the load', ' gave ', 'source-guard.ts', 'isSameServer() ? rows : undefined', 'rows'],
  ['values kept apart by server', 'outlived', 'source-guard.ts', 'this.#updateScope()', 'void 0'],
])('is wrong across a failover of the database without %s', async (_, violation, file, original, replacement) => {
  const broken = await cacheWithout(file, original, replacement);
  let isFound = false;
  for (let seed = 1; seed <= 300 && !isFound; seed++) {
    isFound = (await simulateFailover(broken, seed)).violations.some((found) => found.includes(violation));
  }
  expect(isFound).toBe(true);
});

it.each([
  ['in memory', 'reader.ts', 'arrivedAt >= ageLimit.expiryOf(entry)', 'false'],
  ['on joining a load', 'fetch-queue.ts', 'ageLimit.admits(stamp.queriedAt, servesUntil)', 'true'],
  ['from Redis', 'entry-keeper.ts', 'mirror.earliestLocalTime(stored.queriedAt)', 'clock.now()'],
  ["by the log's clock", 'entry-keeper.ts', 'mirror.earliestLogTime(stamp.queriedAt)', 'Math.floor(clock.wall())'],
  ['of a batch given again', 'reader.ts', 'held, servesUntil, trusted', 'held, request.arrivedAt, trusted'],
])('serves one that is too old without its age %s', async (_, file, original, replacement) => {
  expect(await isFoundWithout('is past its age limit', file, original, replacement)).toBe(true);
});

it.each([
  ['is loaded twice at once', 'fetch-queue.ts', 'LOST_AFTER_MS = 30_000', 'LOST_AFTER_MS = 0'],
  ['took every load place', 'load-limiter.ts', 'held === undefined ?', 'true ?'],
])('notices that a key or root %s', async (violation, file, original, replacement) => {
  expect(await isFoundWithout(violation, file, original, replacement)).toBe(true);
});
