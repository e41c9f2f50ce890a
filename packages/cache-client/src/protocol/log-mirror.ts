import type { LogPosition, LogReply } from './store.ts';

/** This process's copy of the change log, and the one test of whether an entry is still valid. */
export class LogMirror implements LogPosition {
  epoch = 'unknown';
  counter = 0;
  epochChanges = 0;
  #floor = 0;
  #synced = false;
  /** Oldest change first, so that those under the floor can be dropped from the front. */
  readonly #changes = new Map<string, number>();

  apply(reply: LogReply): void {
    if (reply.epoch !== this.epoch) {
      if (this.#synced) this.epochChanges++;
      this.epoch = reply.epoch;
      this.#changes.clear();
    }
    for (const [prefix, counter] of reply.changes) {
      this.#changes.delete(prefix);
      this.#changes.set(prefix, counter);
    }
    if (reply.floor !== this.#floor) {
      for (const [prefix, counter] of this.#changes) {
        if (counter > reply.floor) break;
        this.#changes.delete(prefix);
      }
    }
    this.#floor = reply.floor;
    this.counter = reply.counter;
    this.#synced = true;
  }

  /** Whether no prefix of `key` has changed since `stamp`. A stamp that passes moves up, so its next test is short. */
  isValid(key: string, stamp: LogPosition): boolean {
    if (stamp.epoch !== this.epoch || !this.#synced) return false;
    if (stamp.counter >= this.counter) return true;
    if (stamp.counter < this.#floor) return false;
    for (let end = key.length; end > 0; end = key.lastIndexOf(':', end - 1)) {
      if (stamp.counter < (this.#changes.get(key.slice(0, end)) ?? 0)) return false;
    }
    stamp.counter = this.counter;
    return true;
  }
}
