import type { Store } from './store.ts';

const SCOPE_IN_EPOCH = /_.*/;

export const NO_SCOPE = 'none';

/** Keeps the values of servers apart: each scope has entries of its own, and an epoch of its own within the shared log. */
export class ScopedStore {
  readonly store: Store;
  readonly #storeOf: (scope: string) => Store;
  #scope = NO_SCOPE;
  #entries: Store;

  /** Stores of all scopes must share the log. `around` may add to each exchange with it, and sees its true epoch. */
  constructor(storeOf: (scope: string) => Store, around: (exchange: Store['exchange']) => Store['exchange']) {
    const base = storeOf(this.#scope);
    const exchange = around(base.exchange);
    this.#storeOf = storeOf;
    this.#entries = base;
    this.store = {
      ...base,
      exchange: async (known, prefixes) => {
        const scope = this.#scope;
        // The mirror starts over with a new scope, and so needs all of the log.
        const epoch = known.epoch === this.epochFor(known.epoch) ? known.epoch.replace(SCOPE_IN_EPOCH, '') : 'unknown';
        const reply = await exchange({ epoch, counter: known.counter }, prefixes);
        return { ...reply, epoch: `${reply.epoch}_${scope}` };
      },
      get: (key, onReply) => this.#entries.get(key, onReply),
      claim: (keys, leaseMs) => this.#entries.claim(keys, leaseMs),
      renew: (keys, leaseMs) => this.#entries.renew(keys, leaseMs),
      release: (keys, entries) => this.#entries.release(keys, entries),
    };
  }

  get scope(): string {
    return this.#scope;
  }

  moveTo(scope: string): void {
    this.#scope = scope;
    this.#entries = this.#storeOf(scope);
  }

  /** The epoch to stamp on what is loaded now. The mirror has it from its next poll on. */
  epochFor(epoch: string): string {
    return epoch.replace(SCOPE_IN_EPOCH, `_${this.#scope}`);
  }
}
