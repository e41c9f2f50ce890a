import { CacheError } from '../cache-error.ts';
import type { Clock } from '../clock.ts';

const QUEUE_WAIT_LIMIT_MS = 2000;

/** Caps the loads that run at once. Keys that were in use wait in a lane of their own, which no flood can fill. */
export class LoadLimiter {
  readonly counts = { done: 0, failed: 0, refused: 0 };
  readonly #urgent = new Set<() => void>();
  readonly #ordinary = new Set<() => void>();
  readonly #queueLimit: number;
  readonly #clock: Clock;
  #free: number;

  constructor(concurrency: number, queueLimit: number, clock: Clock) {
    this.#free = concurrency;
    this.#queueLimit = queueLimit;
    this.#clock = clock;
  }

  async run<Result>(urgent: boolean, load: () => Result): Promise<Awaited<Result>> {
    if (this.#free > 0) this.#free--;
    else await this.#waitIn(urgent ? this.#urgent : this.#ordinary);
    try {
      const result = await load();
      this.counts.done++;
      return result;
    } catch (error) {
      this.counts.failed++;
      throw error;
    } finally {
      const [next] = this.#urgent.size > 0 ? this.#urgent : this.#ordinary;
      if (next) next();
      else this.#free++;
    }
  }

  #waitIn(lane: Set<() => void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const refuse = (): void => {
        this.counts.refused++;
        reject(new CacheError('OVERLOADED', 'too many loads are waiting'));
      };
      if (lane.size >= this.#queueLimit) return refuse();
      const cancel = this.#clock.after(QUEUE_WAIT_LIMIT_MS, () => {
        lane.delete(admit);
        refuse();
      });
      const admit = (): void => {
        lane.delete(admit);
        cancel();
        resolve();
      };
      lane.add(admit);
    });
  }
}
