import { cachePrefix, rootOf } from '@taotao/model';

/** Three roots have prefixes below them, so a set always fits one sync request. */
export const MAX_PER_ROOT = 200;

/** Cache prefixes to invalidate. Many below one root collapse into that root, so the set stays small. */
export class PrefixSet {
  readonly #byRoot = new Map<string, Set<string>>();

  add(prefixes: readonly string[]): this {
    for (const prefix of prefixes) {
      const root = rootOf(prefix);
      const known = this.#byRoot.get(root) ?? new Set();
      if (known.has(root)) continue;
      known.add(prefix);
      this.#byRoot.set(root, prefix === root || known.size > MAX_PER_ROOT ? new Set([root]) : known);
    }
    return this;
  }

  toArray(): string[] {
    if (this.#byRoot.has(cachePrefix.everything)) return [cachePrefix.everything];
    return [...this.#byRoot.values()].flatMap((prefixes) => [...prefixes]).sort();
  }
}
