import { CacheError } from '../cache-error.ts';
import { type Clock, sleepUntil } from '../clock.ts';
import type { Source, SourceServer, SourceStats, Standing } from './source.ts';
import type { SourceNews } from './source-news.ts';

/** Three checks, after each of which every process on a writable server says so. */
const QUIET_MS = 1500;
const LISTEN_EVERY_MS = 50;
/** Loads without the log share a question that is this recent. Well within the window. */
const SHARE_QUESTION_MS = 10;

type Question = { turn: number; at: number; anew: boolean; answered: Promise<void> };

interface StandingJudgeParts {
  source: Source;
  clock: Clock;
  news: SourceNews;
  /** Whether a new poll of the log succeeds. */
  poll(): Promise<boolean> | undefined;
  onAnswer(): void;
}

/**
 * Decides whether loaders may read the server that they are connected to. The log names the server that each save came
 * from, so a load needs to ask its own only after the log has named another.
 */
export class StandingJudge {
  readonly #source: Source;
  readonly #clock: Clock;
  readonly #news: SourceNews;
  readonly #poll: StandingJudgeParts['poll'];
  readonly #onAnswer: () => void;
  /** The turn of the last question that each server answered as writable. */
  readonly #writableAt = new Map<string, number>();
  #server: (SourceServer & { turn: number }) | undefined;
  #question: Question | undefined;
  /** The turn of the last question that was answered on a new connection. */
  #addressTurn = 0;

  constructor({ source, clock, news, poll, onAnswer }: StandingJudgeParts) {
    this.#source = source;
    this.#clock = clock;
    this.#news = news;
    this.#poll = poll;
    this.#onAnswer = onAnswer;
  }

  /** As it last answered. */
  get server(): SourceServer | undefined {
    return this.#server;
  }

  stats(): SourceStats | undefined {
    if (!this.#server) return undefined;
    const { id, isWritable } = this.#server;
    const other = this.#news.lastOtherThan(id);
    const otherPrimary = this.#clock.now() - other.at < QUIET_MS ? (other.id ?? null) : null;
    return { server: id, isWritable, standing: this.standing(), otherPrimary };
  }

  /** The server holds every save that was answered before this time, if `admit` resolves. Take it with the stamp. */
  knownUntil(trusted: boolean): number {
    if (trusted) return this.#news.polledAt;
    const now = this.#clock.now();
    const askedAt = this.#question?.at ?? Number.NEGATIVE_INFINITY;
    return now - askedAt < SHARE_QUESTION_MS ? askedAt : now;
  }

  /** Rejects unless the server may answer. */
  async admit(trusted: boolean, knownUntil = this.knownUntil(trusted)): Promise<void> {
    if (!trusted) {
      // Only the server itself can tell, and only by being writable.
      await (this.#question && this.#question.at >= knownUntil ? this.#question.answered : this.ask(false));
      if (!this.#server?.isWritable) throw notPrimary('without the change log, it may have been replaced');
    } else if (this.#isInDoubt() || !mayAnswer(this.standing())) {
      await this.#resolveDoubt();
    }
  }

  async #resolveDoubt(): Promise<void> {
    const { turn, at } = this.#news.now();
    if (this.#isInDoubt()) await this.askAboutDoubt();
    while (!mayAnswer(this.standing())) {
      const isOtherAlive = this.#news.lastOtherThan(this.#server?.id ?? '').turn > turn;
      if (isOtherAlive || this.standing() === 'demoted') throw notPrimary('another server takes the writes');
      if (this.#clock.now() > at + 2 * QUIET_MS) throw notPrimary('the change log may have lost news of another');
      await sleepUntil(this.#clock, this.#clock.now() + LISTEN_EVERY_MS);
      if (!(await this.#poll())) throw notPrimary('without the change log, it may have been replaced');
    }
  }

  /** The turn of the last news that the server may have been replaced. */
  #suspectedAt(): number {
    return Math.max(this.#news.lastOtherThan(this.#server?.id ?? '').turn, this.#news.gap.turn);
  }

  #isInDoubt(): boolean {
    const server = this.#server;
    if (server?.moves !== this.#source.moves) return true;
    return this.#addressTurn < this.#suspectedAt() || server.turn < this.#news.unnamed.turn;
  }

  /** An old primary that was cut off may still call itself writable, so news of another server takes a new connection. */
  askAboutDoubt(): Promise<void> {
    const [server, last] = [this.#server, this.#question];
    const anew = this.#addressTurn < this.#suspectedAt();
    const isUnderWay = last && last.turn > Math.max(server?.turn ?? 0, this.#suspectedAt(), this.#news.unnamed.turn);
    return isUnderWay && (last.anew || !anew) ? last.answered : this.ask(anew);
  }

  ask(anew: boolean): Promise<void> {
    const { turn, at } = this.#news.now();
    const answered = this.#askSource(anew).then(
      (server) => {
        if (anew) this.#addressTurn = Math.max(this.#addressTurn, turn);
        const last = this.#server;
        if (last && (server.moves < last.moves || (server.moves === last.moves && turn < last.turn))) return;
        this.#server = { ...server, turn };
        if (server.isWritable) {
          this.#writableAt.set(server.id, turn);
          this.#news.hearOf(server.id);
        }
        this.#onAnswer();
      },
      (error: unknown) => {
        if (this.#question?.turn === turn) this.#question = undefined;
        throw error;
      },
    );
    this.#question = { turn, at, anew, answered };
    return answered;
  }

  /** A server that has just turned read-only has probably been replaced. */
  async #askSource(anew: boolean): Promise<SourceServer> {
    const server = await this.#source.ask(anew);
    return anew || server.isWritable || !this.#server?.isWritable ? server : this.#source.ask(true);
  }

  standing(): Standing {
    if (!this.#server) return 'unproven';
    const { id, isWritable } = this.#server;
    if (isWritable) return 'primary';
    const writableAt = this.#writableAt.get(id);
    if (writableAt !== undefined) {
      if (this.#news.lastOtherThan(id).turn > writableAt) return 'demoted';
      if (this.#news.gap.turn < writableAt) return 'primary';
    }
    return this.#news.quietMs(id) >= QUIET_MS ? 'replica' : 'unproven';
  }
}

export const mayAnswer = (standing: Standing): boolean => standing === 'primary' || standing === 'replica';

const notPrimary = (reason: string): CacheError =>
  new CacheError('NOT_PRIMARY', `the database server is read-only, and ${reason}`);
