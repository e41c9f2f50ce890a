import type { Clock } from '../clock.ts';
import type { BatchLoader, Stamp } from './entry.ts';
import type { EntryKeeper } from './entry-keeper.ts';
import { type Fetch, ignore } from './fetch.ts';
import type { LoadLimiter } from './load-limiter.ts';
import type { LogMirror } from './log-mirror.ts';
import type { SourceGuard } from './source-guard.ts';
import type { SharedEntry, Store } from './store.ts';

/** A holder renews its lease while it loads, so one that dies or is cut off holds the others up only this long. */
export const LEASE_MS = 120;
const RENEW_LEASE_MS = 30;
/** More at once would hold up the polls of the log, which use the same connection. */
const WRITES_AT_ONCE = 48;

interface LoadRunnerParts {
  store: Store;
  clock: Clock;
  mirror: LogMirror;
  limiter: LoadLimiter;
  keeper: EntryKeeper;
  guard: SourceGuard | undefined;
}

/** Gives each fetch its entry or its failure, from one call of the loader that they have in common. It never rejects. */
export class LoadRunner {
  readonly #parts: LoadRunnerParts;

  constructor(parts: LoadRunnerParts) {
    this.#parts = parts;
  }

  async load(fetches: Fetch[], shared?: Map<string, SharedEntry>): Promise<void> {
    const { limiter, keeper } = this.#parts;
    const { key, request } = fetches[0] as Fetch;
    const wasInUse = fetches.some(({ held }) => held !== undefined);
    let values: readonly unknown[];
    try {
      values = await limiter.run(key, wasInUse, () => this.#query(request.load, fetches));
      if (values.length !== fetches.length)
        throw new TypeError(`a loader gave ${values.length} values for ${fetches.length} keys`);
    } catch (error) {
      for (const fetch of fetches) fetch.failure = { error };
      return;
    }
    for (const [index, fetch] of fetches.entries()) {
      const value = values[index];
      try {
        if (request.sharesLoad && value instanceof Error) throw value;
        fetch.entry = keeper.keep(fetch.stamp as Stamp, fetch, value, shared);
      } catch (error) {
        fetch.failure = { error };
      }
    }
  }

  /** Holds the leases while others may be waiting, which is `until` then, and gives Redis the entries. */
  async loadUnderLease(fetches: Fetch[], leasedKeys: string[], until: number): Promise<void> {
    const { store, clock } = this.#parts;
    const renew = (): void => {
      store.renew(leasedKeys, LEASE_MS);
      if (clock.now() < until) cancelRenewal = clock.after(RENEW_LEASE_MS, renew);
    };
    let cancelRenewal = clock.after(RENEW_LEASE_MS, renew);
    const shared = new Map<string, SharedEntry>();
    await this.load(fetches, shared);
    cancelRenewal();
    this.#share(leasedKeys, shared).catch(ignore);
  }

  /** The leased keys go last, so that those who wait for them find the others. */
  async #share(leasedKeys: string[], shared: Map<string, SharedEntry>): Promise<void> {
    const keys = [...[...shared.keys()].filter((key) => !leasedKeys.includes(key)), ...leasedKeys];
    while (keys.length > 0) await this.#parts.store.release(keys.splice(0, WRITES_AT_ONCE), shared);
  }

  /** Starts over if the source changes servers meanwhile: the stamp names the old one, and the rows may be either's. */
  async #query(loader: BatchLoader, fetches: Fetch[]): Promise<readonly unknown[]> {
    const { clock, mirror, guard } = this.#parts;
    const trusted = fetches.every((fetch) => fetch.mayUseRedis);
    // Stamped before the query, so that a change during it invalidates the result.
    const epoch = guard?.epochFor(mirror.epoch) ?? mirror.epoch;
    const { counter } = mirror;
    const queriedAt = guard?.judge.knownUntil(trusted) ?? clock.now();
    for (const fetch of fetches) {
      fetch.stamp = { key: fetch.key, options: fetch.request.options, epoch, counter, queriedAt, source: 'loader' };
    }
    const load = (): ReturnType<BatchLoader> => loader(fetches.map(({ key }) => key));
    if (!guard) return load();
    return (await guard.run(load, trusted, queriedAt)) ?? this.#query(loader, fetches);
  }
}
