import type { CacheStats } from '@taotao/common';
import { withConsistency } from '../operations/read-cache-stats.ts';

/** What outlasts a worker. */
export interface Counts {
  reads: CacheStats['reads'];
  loads: CacheStats['loads'];
  audit: { checked: number; differed: number };
  epochChanges: number;
}

/** All that is known of the workers that have had one number. */
export interface StatsOfWorker {
  /** The counts of those that have ended. */
  carried?: Counts;
  /** The last report of the running one. */
  stats?: CacheStats;
  hasAnswered: boolean;
}

function sumOf<Numbers extends Record<string, number>>(all: Numbers[]): Numbers {
  const sum: Record<string, number> = {};
  for (const [name, value] of all.flatMap((each) => Object.entries(each))) sum[name] = (sum[name] ?? 0) + value;
  return sum as Numbers;
}

function addCounts(all: Counts[]): Omit<Counts, 'epochChanges'> {
  return {
    reads: sumOf(all.map(({ reads }) => reads)),
    loads: sumOf(all.map(({ loads }) => loads)),
    audit: sumOf(all.map(({ audit: { checked, differed } }) => ({ checked, differed }))),
  };
}

/** A worker's counts go on from those of the one that it replaced. */
export function countsOf({ carried, stats }: Pick<StatsOfWorker, 'carried' | 'stats'>): Counts | undefined {
  if (!stats) return carried;
  const own = { ...stats, epochChanges: stats.redis.epochChanges };
  return {
    ...addCounts(carried ? [carried, own] : [own]),
    epochChanges: (carried?.epochChanges ?? 0) + own.epochChanges,
  };
}

/** Counts and sizes are added up. A state is the worst among the workers that answered, of which `asker` is one. */
export function combineStats(asker: CacheStats, workers: StatsOfWorker[]): CacheStats {
  const counts = workers.flatMap((worker) => countsOf(worker) ?? []);
  const { reads, loads, audit } = addCounts(counts);
  const answers = workers.flatMap(({ stats, hasAnswered }) => (hasAnswered && stats) || []);
  const breakers = answers.flatMap(({ redis }) => redis.breakers);
  const databases = answers.flatMap(({ database }) => database ?? []);
  return {
    ...asker,
    reads,
    loads,
    memory: sumOf(workers.flatMap(({ stats }) => stats?.memory ?? [])),
    redis: {
      mode: asker.redis.mode,
      trusted: answers.every(({ redis }) => redis.trusted),
      // Every worker sees the same changes.
      epochChanges: Math.max(...counts.map(({ epochChanges }) => epochChanges)),
      breakers: [...new Set(breakers.map(({ node }) => node))].map((node) => ({
        node,
        open: breakers.some((breaker) => breaker.node === node && breaker.open),
      })),
    },
    database:
      databases.find(({ standing }) => standing !== 'primary') ??
      databases.find(({ isWritable, otherPrimary }) => !isWritable || otherPrimary) ??
      asker.database,
    audit: withConsistency(audit),
  };
}
