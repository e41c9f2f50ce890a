import mysql, { type Pool, type PoolConnection } from 'mysql2';
import { classifyError, DatabaseUnavailableError } from './database-unavailable.ts';
import { Session } from './session.ts';
import { startDeadline } from './time-limit.ts';

export interface PoolOptions {
  url: string;
  /** The offset that `DATETIME` columns are written in, such as `+08:00`. */
  timeZone: string;
  poolSize: number;
  /** The limit on the wait for a connection, and then on each statement. */
  timeoutMs: number;
  /** How many callers may wait for a connection. The next is refused at once. */
  queueLimit: number;
}

const CLOSE_GRACE_MS = 500;

/** mysql2's pool, with a deadline on acquiring and on closing. */
export class SessionPool {
  readonly #pool: Pool;
  readonly #options: PoolOptions;
  readonly #sessions = new Map<PoolConnection, Session>();
  readonly #idle = new Set<Session>();
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#pool = mysql.createPool({
      uri: options.url,
      timezone: options.timeZone,
      connectionLimit: options.poolSize,
      queueLimit: options.queueLimit,
      connectTimeout: options.timeoutMs,
      supportBigNumbers: true,
      // Otherwise an object given as a value would be expanded into SQL.
      stringifyObjects: true,
      // Capturing a stack for every query costs more than parsing its answer.
      trace: false,
      flags: ['-LOCAL_FILES'],
      // Without TLS, MySQL 8 needs this for an account's first sign-in after each restart. A URL can refuse it.
      allowPublicKeyRetrieval: !new URL(options.url).searchParams.has('allowPublicKeyRetrieval'),
    });
    this.#pool.on('acquire', (connection) => this.#idle.delete(this.#sessionOf(connection)));
    this.#pool.on('release', (connection) => this.#idle.add(this.#sessionOf(connection)));
  }

  acquire(): Promise<Session> {
    return new Promise((resolve, reject) => {
      let expired = false;
      const cancelDeadline = startDeadline(this.#options.timeoutMs, (error) => {
        expired = true;
        reject(error);
      });
      this.#pool.getConnection((error, connection) => {
        cancelDeadline();
        if (this.#closed) return reject(new DatabaseUnavailableError('The connection pool is closed'));
        if (error) return reject(classifyError(error));
        const session = this.#sessionOf(connection);
        if (expired) session.release();
        else resolve(session);
      });
    });
  }

  /** Where one connection died unnoticed, the idle ones probably did too, and each would fail another caller. */
  closeIdle(): void {
    for (const session of this.#idle) session.close();
  }

  /** Lets statements in flight finish for a moment, then hangs up. */
  async close(): Promise<void> {
    this.#closed = true;
    await new Promise<void>((resolve) => {
      const cancelDeadline = startDeadline(CLOSE_GRACE_MS, () => resolve());
      this.#pool.end(() => {
        cancelDeadline();
        resolve();
      });
    });
    for (const session of this.#sessions.values()) session.close();
  }

  #sessionOf(connection: PoolConnection): Session {
    const known = this.#sessions.get(connection);
    if (known) return known;
    const session = new Session(connection, this.#options.timeZone, () => {
      this.#sessions.delete(connection);
      this.#idle.delete(session);
    });
    this.#sessions.set(connection, session);
    return session;
  }
}
