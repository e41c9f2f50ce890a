import { LRUCache } from 'lru-cache';

/** The share of the room from which it counts as full. */
const CROWDED = 0.9;
/** When it is full. A query that recurs is soon kept, while most carts, which never recur, are spared the cost. */
const SHARE_OF_NEW_KEPT = 1 / 32;

/**
 * What is kept of composed answers between requests, by query. None is served before its parts have been read again. It is
 * apart from the cache's own memory, so that no variety of queries can push a part out.
 */
export class Compositions<Kept extends object> {
  readonly #kept: LRUCache<string, Kept>;

  constructor(maxBytes: number) {
    this.#kept = new LRUCache({ maxSize: maxBytes });
  }

  /** A new one is kept only once it calls `resize`, which it does whenever it renders. */
  get(key: string, create: (resize: (bytes: number) => void) => Kept): Kept {
    const known = this.#kept.get(key);
    if (known) return known;
    const { calculatedSize, maxSize } = this.#kept;
    if (calculatedSize > CROWDED * maxSize && Math.random() > SHARE_OF_NEW_KEPT) return create(() => {});
    const created = create((bytes) => {
      // The size of a value that is already there is not updated.
      this.#kept.delete(key);
      this.#kept.set(key, created, { size: bytes + 2 * key.length });
    });
    return created;
  }
}
