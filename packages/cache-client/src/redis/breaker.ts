import { RETRY_MS } from './redis-options.ts';

const FAILURES_TO_OPEN = 3;

/** Spares callers the wait for a node that keeps failing. While open, it lets one probe through every `RETRY_MS`. */
export class Breaker {
  #failures = 0;
  #failedAt = Number.NEGATIVE_INFINITY;
  #probeAt = 0;

  get open(): boolean {
    return this.#failures >= FAILURES_TO_OPEN;
  }

  admits(now: number): boolean {
    if (!this.open) return true;
    if (now < this.#probeAt) return false;
    this.#probeAt = now + RETRY_MS;
    return true;
  }

  succeeded(): void {
    this.#failures = 0;
  }

  failed(sentAt: number, now: number): void {
    // One stall fails every command in flight. They count as one.
    if (sentAt < this.#failedAt) return;
    this.#failedAt = now;
    if (++this.#failures === FAILURES_TO_OPEN) this.#probeAt = now + RETRY_MS;
  }
}
