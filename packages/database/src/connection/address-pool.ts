import { EventEmitter } from 'node:events';
import type { Row } from './convert-rows.ts';
import {
  ConnectionGivenUpError,
  classifyError,
  DatabaseUnavailableError,
  type DriverError,
} from './database-unavailable.ts';
import { type Probe, probeAddress } from './probe-address.ts';
import { isSameRun, SERVER_STATE, type ServerState, serverStateOf } from './server-state.ts';
import type { Session } from './session.ts';
import { type PoolOptions, SessionPool } from './session-pool.ts';

/** A wait this long may be for a server that has gone without a word. */
const SUSPECT_AFTER_MS = 500;
const MAX_ATTEMPTS = 3;

export interface CurrentServer extends ServerState {
  /** How often the pool had changed servers by then. */
  moves: number;
}

type Waiter = { sequence: number; resolve: (server: CurrentServer) => void };

/**
 * Sessions on the one server that the address leads to. Once a new connection reaches another server, or another run of
 * it, every session on the old one is closed, and those who waited for one wait for the new one's.
 */
export class AddressPool extends EventEmitter<{ move: [CurrentServer] }> {
  readonly #options: PoolOptions;
  readonly #connectionIds = new WeakMap<Session, number>();
  /** Several can be under way, since one that went to a silent server must not hold up the next. */
  readonly #probes = new Map<Probe, Waiter>();
  #sessions: SessionPool;
  #server: CurrentServer | undefined;
  #probesStarted = 0;
  #lastAnsweredProbe = 0;
  #probedAt = Number.NEGATIVE_INFINITY;
  #isClosed = false;

  constructor(options: PoolOptions) {
    super();
    this.#options = options;
    this.#sessions = new SessionPool(options);
  }

  /** As it was last seen. Undefined before the first connection. */
  get server(): CurrentServer | undefined {
    return this.#server;
  }

  async acquire(): Promise<Session> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const sessions = this.#sessions;
      const timer = setInterval(() => this.suspect(), SUSPECT_AFTER_MS);
      try {
        const session = await sessions.acquire();
        if (this.#connectionIds.has(session) || (await this.#identify(session))) return session;
      } catch (error) {
        if (sessions === this.#sessions) throw classifyError(error as DriverError);
      } finally {
        clearInterval(timer);
      }
    }
    throw new DatabaseUnavailableError("MySQL's address leads to several servers in turn");
  }

  /** Finds out where the address leads now, and moves there. */
  check(): Promise<CurrentServer> {
    return this.#probe();
  }

  /** Checks in the background, unless that has just been done. */
  suspect(): void {
    if (performance.now() - this.#probedAt > SUSPECT_AFTER_MS / 2) this.check().catch(() => {});
  }

  /** Takes note of what a session has just been told. */
  sawWritable(isWritable: boolean): void {
    if (this.#server && this.#server.isWritable !== isWritable) this.#server = { ...this.#server, isWritable };
  }

  /**
   * Looks for another server while a statement has no answer. One that `mayRepeat` is also given up if the server knows
   * nothing of it, as when a firewall has dropped the idle connection. Returns the function to call once it is answered.
   */
  watchStatement(session: Session, mayRepeat: boolean): () => void {
    const { bytesReceived } = session;
    let asksServer = mayRepeat;
    let isAnswered = false;
    const giveUp = (): void => {
      if (isAnswered || session.bytesReceived !== bytesReceived) return;
      session.close(new ConnectionGivenUpError('the connection was dropped on the way'));
    };
    const timer = setInterval(() => {
      if (asksServer) this.#probe({ id: this.#connectionIds.get(session), onIdle: giveUp }).catch(() => {});
      else this.suspect();
      asksServer = false;
    }, SUSPECT_AFTER_MS);
    return () => {
      isAnswered = true;
      clearInterval(timer);
    };
  }

  closeIdle(): void {
    this.#sessions.closeIdle();
  }

  close(): Promise<void> {
    this.#isClosed = true;
    for (const probe of this.#probes.keys()) probe.cancel(poolClosed());
    return this.#sessions.close();
  }

  /** Whether a new session is on the pool's server. If not, it is closed. */
  async #identify(session: Session): Promise<boolean> {
    try {
      const [row] = (await session.query(`select ${SERVER_STATE}`, [], this.#options.timeoutMs)).rows as [Row];
      const seen = serverStateOf(row);
      this.#server ??= { ...seen, moves: 0 };
      // It may have connected before the last move, so only a newer connection can tell which server is the old one.
      const current = isSameRun(seen, this.#server) ? this.#server : await this.check();
      if (isSameRun(seen, current)) this.#connectionIds.set(session, Number(row.connectionId));
    } finally {
      if (!this.#connectionIds.has(session)) session.close();
    }
    return !session.isClosed;
  }

  /** The answer to a later probe answers the earlier ones too. */
  #probe(connection?: { id: number | undefined; onIdle: () => void }): Promise<CurrentServer> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw poolClosed();
      const sequence = ++this.#probesStarted;
      const probe = probeAddress(this.#options, connection?.id);
      this.#probedAt = performance.now();
      this.#probes.set(probe, { sequence, resolve });
      probe.answer
        .then(({ server, isBusy }) => {
          if (sequence > this.#lastAnsweredProbe) this.#recordServer(server, sequence);
          if (!isBusy) connection?.onIdle();
        }, reject)
        .finally(() => this.#probes.delete(probe));
    });
  }

  #recordServer(seen: ServerState, sequence: number): void {
    const hasMoved = this.#server !== undefined && !isSameRun(seen, this.#server);
    const server = { ...seen, moves: (this.#server?.moves ?? 0) + Number(hasMoved) };
    this.#server = server;
    this.#lastAnsweredProbe = sequence;
    if (hasMoved) {
      const old = this.#sessions;
      this.#sessions = new SessionPool(this.#options);
      old.abandon(new ConnectionGivenUpError('its address leads to another server now'));
      this.emit('move', server);
    }
    for (const waiter of this.#probes.values()) if (waiter.sequence <= sequence) waiter.resolve(server);
  }
}

const poolClosed = (): Error => new DatabaseUnavailableError('The connection pool is closed');
