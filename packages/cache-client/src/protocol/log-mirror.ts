import type { Stamp } from './entry.ts';
import type { LogNews, LogPosition, LogReply } from './store.ts';

/** How many changes a process can tell a follower of. For one that is further behind, everything has changed. */
const RECENT_CHANGES = 2000;

/** This process's copy of the change log, and the one test of whether an entry is still valid. */
export class LogMirror implements LogPosition {
  epoch = 'unknown';
  counter = 0;
  epochChanges = 0;
  #floor = 0;
  /** The counter of the last change. The log's own also moves for records, which change nothing. */
  #changedAt = 0;
  #synced = false;
  /** How far the clock of the log's server is ahead of this process's monotonic one, at least and at most. */
  #offset = { least: 0, most: 0 };
  /** Oldest change first, so that those under the floor can be dropped from the front. */
  readonly #changes = new Map<string, number>();
  /** All changes after counter `from`, in a list that can be read from its end. */
  #recent: { from: number; changes: LogNews['changes'] } = { from: 0, changes: [] };

  apply(reply: LogReply, askedAt: number, answeredAt: number): void {
    this.#offset = { least: reply.time - answeredAt, most: reply.time + 1 - askedAt };
    if (reply.epoch !== this.epoch) {
      if (this.#synced) this.epochChanges++;
      this.epoch = reply.epoch;
      this.#changes.clear();
      this.#recent = { from: 0, changes: [] };
      this.#floor = 0;
      this.#changedAt = 0;
    }
    for (const [prefix, counter] of reply.changes) {
      this.#changes.delete(prefix);
      this.#changes.set(prefix, counter);
    }
    this.#keepRecent(reply.changes);
    // A floor that was raised for a follower far behind must not sink again.
    if (reply.floor > this.#floor) {
      for (const [prefix, counter] of this.#changes) {
        if (counter > reply.floor) break;
        this.#changes.delete(prefix);
      }
      this.#floor = reply.floor;
    }
    this.#changedAt = Math.max(this.#changedAt, this.#floor, reply.changes.at(-1)?.[1] ?? 0);
    this.counter = reply.counter;
    this.#synced = true;
  }

  /** What a mirror at this counter of the same epoch lacks. */
  since(known: number): LogNews {
    const { epoch, counter } = this;
    const { from, changes } = this.#recent;
    if (known < from) return { epoch, counter, floor: counter, changes: [] };
    const seen = Math.max(known, this.#floor);
    const unseen = changes.slice(changes.findLastIndex(([, changed]) => changed <= seen) + 1);
    return { epoch, counter, floor: this.#floor, changes: unseen };
  }

  /** Whether the mirror knows of no change at all after this position. */
  isAt({ epoch, counter }: LogPosition): boolean {
    return epoch === this.epoch && counter >= this.#changedAt;
  }

  /** Whether no prefix of its key has changed since `stamp`. */
  isValid(stamp: Stamp): boolean {
    return this.#synced && (this.isAt(stamp) || this.isValidUnder(stamp, [stamp.key, stamp.options.alsoUnder]));
  }

  /** Whether no prefix of these paths has changed since `stamp`. A stamp that passes moves up, so its next test is short. */
  isValidUnder(stamp: LogPosition, paths: readonly (string | undefined)[]): boolean {
    if (stamp.epoch !== this.epoch) return false;
    if (stamp.counter >= this.#changedAt) return true;
    if (stamp.counter < this.#floor) return false;
    for (const path of paths) if (this.#changedSince(stamp.counter, path)) return false;
    stamp.counter = this.counter;
    return true;
  }

  /** Processes tell each other the age of an entry by the clock of the log's server, so their own need not agree. */
  earliestLogTime(localTime: number): number {
    return Math.floor(localTime + this.#offset.least);
  }

  earliestLocalTime(logTime: number): number {
    return logTime - this.#offset.most;
  }

  #keepRecent(changes: LogNews['changes']): void {
    const recent = this.#recent;
    for (const change of changes) recent.changes.push(change);
    if (recent.changes.length < 2 * RECENT_CHANGES) return;
    recent.from = recent.changes.splice(0, recent.changes.length - RECENT_CHANGES).at(-1)?.[1] ?? recent.from;
  }

  #changedSince(counter: number, path = ''): boolean {
    for (let end = path.length; end > 0; end = path.lastIndexOf(':', end - 1)) {
      if (counter < (this.#changes.get(path.slice(0, end)) ?? 0)) return true;
    }
    return false;
  }
}
