import { type RawBuilder, type SqlBool, sql } from 'kysely';

/** Which entries or sale prices a read takes in. By default all that are published or armed, whatever their window. */
export interface ScheduleScope {
  /** Takes in all drafts, or those of the campaign with this id. */
  drafts?: boolean | number;
  /** Leaves out those that have ended by then. */
  endedBy?: number;
}

export function isPublished(isNoDraft: RawBuilder<unknown>, { drafts }: ScheduleScope): RawBuilder<SqlBool> {
  if (typeof drafts === 'number') return sql`(${isNoDraft} or campaign_id = ${drafts})`;
  return drafts ? sql`true` : sql`${isNoDraft}`;
}

export function notEnded({ endedBy }: ScheduleScope): RawBuilder<SqlBool> {
  return endedBy === undefined ? sql`true` : sql`(end_at is null or end_at > ${endedBy})`;
}
