import { expect, it } from 'vitest';
import { combineStats, countsOf } from './combine-stats.ts';

const statsOf = ({ redis = {}, standing = 'primary', differed = 0 } = {}) => ({
  reads: { memory: 10, redis: 2, database: 1, stale: 0, failed: 0 },
  loads: { done: 1, failed: 0, refused: 0 },
  memory: { entries: 1, bytes: 100, maxBytes: 1000, oversized: 0 },
  redis: { mode: 'single', trusted: true, epochChanges: 0, breakers: [{ node: 'a', open: false }], ...redis },
  database: { server: 'one', isWritable: standing === 'primary', standing, otherPrimary: null },
  audit: { checked: 5, differed, consistency: 1 - differed / 5 },
});
const answered = (stats, carried) => ({ stats, carried, hasAnswered: true });
const sound = statsOf();
const troubled = statsOf({
  redis: { trusted: false, breakers: [{ node: 'a', open: true }] },
  standing: 'demoted',
  differed: 1,
});

it("shows one worker's trouble, whichever is asked", () => {
  expect(combineStats(sound, [answered(sound), answered(troubled)])).toMatchObject({
    redis: { trusted: false, breakers: [{ node: 'a', open: true }] },
    database: { standing: 'demoted' },
    audit: { checked: 10, differed: 1, consistency: 0.9 },
  });
});

it('takes the counts and the memory of a silent worker, and only the counts of one that ended', () => {
  const others = [
    { stats: troubled, hasAnswered: false },
    { carried: countsOf({ stats: troubled }), hasAnswered: false },
  ];
  expect(combineStats(sound, [answered(sound), ...others])).toMatchObject({
    reads: { memory: 30 },
    memory: { bytes: 200 },
    redis: sound.redis,
    database: sound.database,
  });
});

it('counts a new epoch once, though every worker sees it, and goes on counting after all were replaced', () => {
  const seen = (epochChanges) => statsOf({ redis: { epochChanges } });
  const total = (worker) => combineStats(worker.stats, [worker, worker]).redis.epochChanges;
  expect(total(answered(seen(3)))).toBe(3);
  expect(total(answered(seen(1), countsOf({ stats: seen(3) })))).toBe(4);
});
