import type { KyselyPlugin, QueryId } from 'kysely';
import type { Database } from '../tables.ts';
import { DatabaseUnavailableError } from './database-unavailable.ts';

const limits = new WeakMap<QueryId, number>();

/**
 * The same pool or transaction, with another limit on each statement: for a long job, such as a migration.
 * `Infinity` lifts the limit. The wait for a connection keeps the pool's own.
 */
export function withTimeLimit<Db extends Database>(db: Db, limitMs: number): Db {
  const plugin: KyselyPlugin = {
    transformQuery({ node, queryId }) {
      limits.set(queryId, limitMs);
      return node;
    },
    transformResult: async ({ result }) => result,
  };
  // A transaction's `withPlugin` gives a transaction.
  return db.withPlugin(plugin) as Db;
}

export function timeLimitOf(queryId: QueryId): number | undefined {
  return limits.get(queryId);
}

/** Returns the function that cancels the deadline. */
export function startDeadline(limitMs: number, onExpiry: (error: DatabaseUnavailableError) => void): () => void {
  if (limitMs === Number.POSITIVE_INFINITY) return () => {};
  let cancelled = false;
  const timer = setTimeout(() => {
    // After a stall of our own event loop the answer may be waiting in the socket, so let that be read first.
    setImmediate(() => {
      if (!cancelled) onExpiry(new DatabaseUnavailableError(`MySQL did not answer within ${limitMs} ms`));
    });
  }, limitMs);
  return () => {
    cancelled = true;
    clearTimeout(timer);
  };
}
