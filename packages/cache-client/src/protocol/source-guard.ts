import type { Clock } from '../clock.ts';
import type { ChangeLog } from './change-log.ts';
import { NO_SCOPE, ScopedStore } from './scoped-store.ts';
import type { Source, Standing } from './source.ts';
import { primaryRecord, SourceNews } from './source-news.ts';
import { mayAnswer, StandingJudge } from './standing-judge.ts';
import type { LogPosition, LogReply, Store } from './store.ts';

const CHECK_EVERY_MS = 500;
/** A replica can catch up, and nothing invalidates what that changes. */
const REPLICA_TTL_MS = 1000;

/**
 * Follows a source that can fail over. It passes news of servers between the log and the judge, and keeps the store's scope
 * on the server that may answer: one run of it, in one standing.
 */
export class SourceGuard {
  /** The store as the rest of the protocol sees it: without records, and with a new epoch for each server. */
  readonly store: Store;
  readonly judge: StandingJudge;
  readonly #source: Source;
  readonly #clock: Clock;
  readonly #news: SourceNews;
  readonly #scoped: ScopedStore;
  readonly #announcements = new Set<string>();
  #log: ChangeLog | undefined;
  #reported: Standing = 'primary';
  #maxTtlMs = Number.POSITIVE_INFINITY;
  #cancelCheck = (): void => {};

  constructor(source: Source, storeOf: (scope: string) => Store, clock: Clock) {
    const news = new SourceNews(clock);
    this.#source = source;
    this.#clock = clock;
    this.#news = news;
    this.#scoped = new ScopedStore(
      storeOf,
      (exchange) => (known, prefixes) => this.#exchange(exchange, known, prefixes),
    );
    this.store = this.#scoped.store;
    const poll = (): Promise<boolean> | undefined => this.#log?.poll();
    this.judge = new StandingJudge({ source, clock, news, poll, onAnswer: () => this.#updateScope() });
  }

  get maxTtlMs(): number {
    return this.#maxTtlMs;
  }

  /** Resolves after the first check. */
  start(log: ChangeLog): Promise<void> {
    this.#log = log;
    // Checks overlap, since one that went to a silent server must not hold up the next.
    const check = async (): Promise<void> => {
      this.#cancelCheck = this.#clock.after(CHECK_EVERY_MS, check);
      try {
        await this.judge.ask(true);
        const { server } = this.judge;
        if (server?.isWritable) this.#announcements.add(primaryRecord(server.id));
        await this.#log?.poll();
      } catch {
        // The next load reports it.
      }
    };
    return check();
  }

  announce(serverId: string): void {
    this.#announcements.add(primaryRecord(serverId));
    void this.#log?.poll();
  }

  close(): void {
    this.#cancelCheck();
    this.#log = undefined;
  }

  epochFor(epoch: string): string {
    return this.#scoped.epochFor(epoch);
  }

  /** Runs a load that has just been stamped, if the server may answer. Gives undefined if the stamp has become wrong. */
  async run<Rows>(load: () => Rows | Promise<Rows>, trusted: boolean, knownUntil: number): Promise<Rows | undefined> {
    const scope = this.#scoped.scope;
    await this.judge.admit(trusted, knownUntil);
    const moves = this.judge.server?.moves;
    const isSameServer = (): boolean => this.#source.moves === moves && this.#scoped.scope === scope;
    if (!isSameServer()) return this.judge.ask(false).then(() => undefined);
    const rows = await load();
    return isSameServer() ? rows : undefined;
  }

  /** Until another server may answer, the values of the last one stay: the log still vouches for them. */
  #updateScope(): void {
    const { server } = this.judge;
    if (!server) return;
    const standing = this.judge.standing();
    if (standing !== this.#reported) this.#source.onStanding?.(standing);
    this.#reported = standing;
    const scope = `${server.id}.${server.run}.${standing}`;
    if (scope === this.#scoped.scope || !mayAnswer(standing)) return;
    // Also for the processes that have not found the new primary, and hold what the old one may have lost.
    if (this.#scoped.scope !== NO_SCOPE && standing === 'primary') this.#log?.append(['']).catch(() => {});
    this.#scoped.moveTo(scope);
    this.#maxTtlMs = standing === 'replica' ? REPLICA_TTL_MS : Number.POSITIVE_INFINITY;
  }

  async #exchange(exchange: Store['exchange'], known: LogPosition, prefixes: string[]): Promise<LogReply> {
    const askedAt = this.#clock.now();
    // An announcement is not sent again after a failure: it would be out of date.
    const appended = [...prefixes, ...this.#announcements];
    this.#announcements.clear();
    const reply = await exchange(known, appended).catch((error: unknown) => {
      this.#news.pollFailed();
      throw error;
    });
    const hadGap = this.#news.gap;
    const changes = this.#news.read(reply, askedAt);
    // Now, and not at the next check: a server that turns read-only meanwhile could not show that it was the last.
    if (this.#news.gap !== hadGap) this.judge.askAboutDoubt().catch(() => {});
    this.#updateScope();
    return { ...reply, changes };
  }
}
