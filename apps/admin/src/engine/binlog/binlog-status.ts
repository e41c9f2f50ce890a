import type { BinlogStatus } from '@taotao/admin-api';
import { type Database, FOLLOWED_WITHIN_MS, SERVER_NOW } from '@taotao/database';
import { sql } from 'kysely';
import type { Registry } from 'prom-client';
import { registerGauge } from '../metrics/register-gauge.ts';
import { HEARTBEAT_MS } from './follower.ts';
import { FOLLOWER_LOCK, type Following } from './start-following.ts';

const HEARTBEAT_OVERDUE_MS = HEARTBEAT_MS + 1000;

/** From the database, so that every admin process gives the same, whichever follows. */
export async function readBinlogStatus(db: Database, { missing }: Following): Promise<BinlogStatus> {
  const { followedAt, storedAt, now, holder } = await db
    .selectFrom('tt_shop')
    .select([
      'binlog_followed_at as followedAt',
      'binlog_stored_at as storedAt',
      SERVER_NOW.as('now'),
      sql<number | null>`is_used_lock(${FOLLOWER_LOCK})`.as('holder'),
    ])
    .executeTakeFirstOrThrow();
  const isRunning = holder !== null && missing.length === 0;
  // Between a quiet shop's heartbeats, the follower is as far behind as it was at the last.
  const measuredAt = isRunning && now - storedAt < HEARTBEAT_OVERDUE_MS ? storedAt : now;
  return {
    following: isRunning && now - followedAt < FOLLOWED_WITHIN_MS,
    behindMs: followedAt === 0 ? null : Math.max(0, measuredAt - followedAt),
    missing,
  };
}

export function registerBinlogMetrics(registry: Registry, db: Database, following: Following): void {
  const gauge = (name: string, help: string, measure: (status: BinlogStatus) => number): void =>
    registerGauge(registry, name, help, () => readBinlogStatus(db, following).then(measure));
  gauge('taotao_binlog_following', '1 while some admin process follows the binlog', (s) => Number(s.following));
  gauge('taotao_binlog_follower', '1 while this process is that one', () => Number(following.isFollower));
  gauge(
    'taotao_binlog_behind_seconds',
    'How long ago a change that rest has not been told of may have committed',
    (s) => (s.behindMs === null ? Number.NaN : s.behindMs / 1000),
  );
}
