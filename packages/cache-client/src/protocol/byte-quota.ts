/** Allows so many bytes in each period. */
export class ByteQuota {
  readonly #bytes: number;
  readonly #periodMs: number;
  #left = 0;
  #renewAt = Number.NEGATIVE_INFINITY;

  constructor(bytes: number, periodMs: number) {
    this.#bytes = bytes;
    this.#periodMs = periodMs;
  }

  take(bytes: number, now: number): boolean {
    if (now >= this.#renewAt) {
      this.#left = this.#bytes;
      this.#renewAt = now + this.#periodMs;
    }
    if (bytes > this.#left) return false;
    this.#left -= bytes;
    return true;
  }
}
