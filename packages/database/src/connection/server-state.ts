import { hash } from 'node:crypto';
import type { Row } from './convert-rows.ts';

/** What a server says of itself. */
export interface ServerState {
  /** Differs between any two servers, and outlasts a restart. */
  id: string;
  /** Changes when the server starts, which is when it can lose transactions or come back as a copy. */
  run: number;
  isWritable: boolean;
}

export const IS_READ_ONLY = '(@@global.read_only or @@innodb_read_only)';

/**
 * MariaDB has no `server_uuid`, and a copy of a MySQL data directory keeps its source's, so where the server runs counts
 * too. `Uptime` and `unix_timestamp()` both count to the start of the statement, so they differ by exactly the second of
 * the server's start, however the clock is set. Any account may read these, even with the performance schema off.
 */
export const SERVER_STATE = `connection_id() as connectionId,
  concat_ws(' ', @@server_id, hex(@@hostname), @@port, hex(@@datadir) /*!80000 , @@server_uuid */) as identity,
  (select unix_timestamp() - variable_value from /*!80000 performance_schema.global_status */
    /*M! information_schema.global_status */ where variable_name = 'Uptime') as run,
  ${IS_READ_ONLY} as isReadOnly`;

export function serverStateOf({ identity, run, isReadOnly }: Row): ServerState {
  const id = hash('sha256', String(identity), 'hex').slice(0, 12);
  return { id, run: Number(run), isWritable: Number(isReadOnly) === 0 };
}

export function isSameRun(one: ServerState, other: ServerState): boolean {
  return one.id === other.id && one.run === other.run;
}
