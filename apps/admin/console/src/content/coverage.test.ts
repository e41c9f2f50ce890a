import { describe, expect, it } from 'vitest';
import { coarsen, coverage } from './coverage.ts';

const during = (startAt, endAt) => ({ startAt, endAt });

describe('coverage', () => {
  it('finds gaps and overlaps', () => {
    expect(coverage([during(null, 20), during(10, 30), during(50, null)], 0, 100)).toEqual([
      { from: 0, until: 10, count: 1 },
      { from: 10, until: 20, count: 2 },
      { from: 20, until: 30, count: 1 },
      { from: 30, until: 50, count: 0 },
      { from: 50, until: 100, count: 1 },
    ]);
  });

  it('sees neither where one window ends as the next starts', () => {
    expect(coverage([during(null, 20), during(20, null)], 0, 100)).toEqual([{ from: 0, until: 100, count: 1 }]);
  });

  it('joins slivers for drawing, but keeps the shortest gap', () => {
    const stretches = coverage([during(0, 2), during(1, 3), during(4, null)], 0, 100);
    expect(coarsen(stretches, 10)).toEqual([
      { from: 0, until: 3, count: 2, varies: true },
      { from: 3, until: 4, count: 0, varies: false },
      { from: 4, until: 100, count: 1, varies: false },
    ]);
  });

  it('leaves out windows beyond the span', () => {
    expect(coverage([during(0, 10), during(100, null)], 10, 100)).toEqual([{ from: 10, until: 100, count: 0 }]);
  });
});
