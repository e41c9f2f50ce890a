import type { AuditOptions } from '../protocol/auditor.ts';
import type { OnOversized } from '../protocol/memory.ts';
import type { SourceStats } from '../protocol/source.ts';

export interface CacheOptions {
  /** Any text for what decides a loader's result besides its key, such as the values' shape. */
  variant?: string;
  /** The longest life of an entry. Each gets up to 20% less, so that they expire apart. Default one hour. */
  ttlMs?: number;
  /** The first value of `Cache.maxAgeMs`. Default `Infinity`. */
  maxAgeMs?: number;
  /** The budget for entries in this process's memory. Default 64 MiB. */
  maxBytes?: number;
  /** Hears of each load of an entry that is too large for that budget. */
  onOversized?: OnOversized;
  /** One root of keys can take three quarters of them. Default 16. */
  maxConcurrentLoads?: number;
  /** How many loads may wait for their turn. Further ones fail at once with `OVERLOADED`. Default 1,024. */
  maxQueuedLoads?: number;
  /** Compares a trickle of the hottest entries with their loaders, and invalidates those that differ. */
  audit?: AuditOptions;
}

export interface EntryOptions {
  ttlMs?: number;
}

/** Counts since the cache was created. */
export interface CacheStats {
  reads: { memory: number; redis: number; loader: number; stale: number; failed: number };
  loads: { done: number; failed: number; refused: number };
  memory: { entries: number; bytes: number; maxBytes: number; oversized: number };
  audit: { checked: number; differed: number };
  epochChanges: number;
  /** Only with the option `source`. */
  source?: SourceStats;
}
