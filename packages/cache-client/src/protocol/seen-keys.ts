/** At most one new key in this many is taken for one that was seen. */
const BITS_PER_KEY = 64;

/** Remembers keys as one bit each, and forgets them all when it is full. Two keys never push each other out. */
export class SeenKeys {
  readonly #capacity: number;
  readonly #bits: Uint8Array;
  #count = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
    // An odd length, so that every bit of a hash decides its place.
    this.#bits = new Uint8Array((capacity * BITS_PER_KEY) / 8 + 1);
  }

  /** Whether the key was seen before. It has been from now on. */
  comesBack(key: string): boolean {
    const hash = hashOf(key);
    const place = (hash >>> 3) % this.#bits.length;
    const bit = 1 << (hash & 7);
    if ((this.#bits[place] ?? 0) & bit) return true;
    if (++this.#count > this.#capacity) {
      this.#bits.fill(0);
      this.#count = 1;
    }
    this.#bits[place] = (this.#bits[place] ?? 0) | bit;
    return false;
  }
}

/** FNV-1a. For a short key it is quicker than the call into zlib. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash ^ (hash >>> 15);
}
