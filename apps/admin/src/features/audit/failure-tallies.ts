import type { AuditKind } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { lockName } from '../../engine/writes/lock-waits.ts';
import { recordAudit } from './record-audit.ts';

export const HOUR_MS = 60 * 60 * 1000;
export const FAILURES_KEPT_MS = 90 * 24 * HOUR_MS;
/** For each account and hour. Any further addresses share one more tally. */
export const MAX_ADDRESSES = 10;
const PURGED_AT_ONCE = 1000;

const REASONS = ['wrongPassword', 'unknownUsername', 'whileDisabled', 'throttled'] as const;
export type FailureReason = (typeof REASONS)[number];

/** The failed sign-ins from one address. */
export interface Tally {
  /** Once it is stored. */
  id?: number;
  address: string | null;
  firstAt: number;
  details: Partial<Record<FailureReason, number>> & { lastAt: number };
}

/** The failed sign-ins at one account in one hour. All names that are no account's count as one, which is null. */
export interface HourOfFailures {
  username: string | null;
  start: number;
  tallies: Tally[];
}

/** Gives the tally that has taken `more` in. */
export function addTally(tallies: Tally[], more: Tally): Tally {
  const named = tallies.filter(({ address }) => address !== null);
  const hasPlace = named.length < MAX_ADDRESSES || named.some(({ address }) => address === more.address);
  const address = hasPlace ? more.address : null;
  let tally = tallies.find((other) => other.address === address);
  if (!tally) {
    tally = { address, firstAt: more.firstAt, details: { lastAt: more.details.lastAt } };
    tallies.push(tally);
  }
  tally.firstAt = Math.min(tally.firstAt, more.firstAt);
  tally.details.lastAt = Math.max(tally.details.lastAt, more.details.lastAt);
  for (const reason of REASONS) {
    if (more.details[reason]) tally.details[reason] = (tally.details[reason] ?? 0) + more.details[reason];
  }
  return tally;
}

/** Adds these to the stored tallies, and deletes old ones. The transaction must be `read committed`. */
export async function storeFailures(trx: Database, hours: HourOfFailures[]): Promise<void> {
  // Processes take turns, so that the bound holds for all of them together.
  await lockName(trx, 'tt_audit');
  for (const hour of hours) await storeHour(trx, hour);
  await trx
    .deleteFrom('tt_audit')
    .where('kind', 'in', ['sign-in-failed', 'sign-in-unknown'] satisfies AuditKind[])
    .where('created_at', '<', Date.now() - FAILURES_KEPT_MS)
    .limit(PURGED_AT_ONCE)
    .execute();
}

async function storeHour(trx: Database, { username: actor, start, tallies }: HourOfFailures): Promise<void> {
  const kind = actor === null ? 'sign-in-unknown' : 'sign-in-failed';
  const rows = await trx
    .selectFrom('tt_audit')
    .select(['id', 'address', 'created_at as firstAt', 'details'])
    .where('actor', '<=>', actor)
    .where('kind', '=', kind)
    .where('created_at', '>=', start)
    .where('created_at', '<', start + HOUR_MS)
    .execute();
  const stored = rows.map((row): Tally => ({ ...row, details: JSON.parse(row.details) }));
  for (const { id, address, firstAt, details } of new Set(tallies.map((tally) => addTally(stored, tally)))) {
    const changes = { created_at: firstAt, details: JSON.stringify(details) };
    if (id === undefined) await recordAudit(trx, { actor, address }, kind, details, firstAt);
    else await trx.updateTable('tt_audit').set(changes).where('id', '=', id).execute();
  }
}
