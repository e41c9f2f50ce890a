export type RedisMode = 'single' | 'sentinel' | 'cluster' | 'sharded';

export interface RedisOptions {
  /** Of the default user, on every node and sentinel. */
  password?: string;
  /** A user without the dangerous commands, but for `INFO`. URLs then name it, and the default user is locked. */
  user?: { name: string; password: string };
  /** Serves TLS only, under a throwaway certificate. */
  tls?: boolean;
  /** More lines of redis.conf for the data nodes, such as `{ maxmemory: '8mb' }`. */
  config?: Record<string, string | number>;
  /** How long a node must be silent before Sentinel or Cluster fails over. 1000 by default. */
  failureDetectionMs?: number;
  /** How many nodes `sharded` has. 3 by default. */
  shards?: number;
}

export const DEFAULT_FAILURE_DETECTION_MS = 1000;
