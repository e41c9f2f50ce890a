import { freeze } from '../cache/frozen-json.ts';
import { type Clock, raceTimer } from '../clock.ts';
import { ChangeLog, WINDOW_MS } from '../protocol/change-log.ts';
import { Memory } from '../protocol/memory.ts';
import type { LogNews, LogPosition } from '../protocol/store.ts';

/** How long a read waits for an earlier request, in the hope that its answer will do. */
const SHARE_WAIT_MS = 250;
const OVERHEAD_BYTES = 640;
const BYTES_PER_CHARACTER = 3;
const BYTES_PER_PATH = 64;

/** What an upstream process says of its answer, if that may be kept. */
export interface Terms {
  /** The answer reflects every change up to here. That can be behind what the follower already knows. */
  position: LogPosition;
  dependsOn: string[];
  keepMs: number;
}

/** Any number of processes that each have a `Cache`. No two calls need reach the same one. */
export interface Upstream {
  /** Answered by `ChangeFeed.poll`, with the longest time for which any answer may be kept. */
  poll(known: LogPosition): Promise<LogNews & { maxAgeMs: number }>;
  /** `length` is that of the value's JSON. */
  read(key: string): Promise<{ value: unknown; length: number; terms: Terms | undefined }>;
}

interface Asked {
  askedAt: number;
  value: Promise<unknown>;
}

interface Held extends Asked, LogPosition {
  key: string;
  dependsOn: string[];
  expiresAt: number;
  bytes: number;
  lowPriority: boolean;
  readAt: number;
}

/**
 * Keeps the answers of caches that are reached by requests, under their promise: it is one more mirror of their log.
 * It polls only while it is read. While it cannot poll within the window, every read is a request.
 */
export class FollowerCache {
  readonly #upstream: Upstream;
  readonly #clock: Clock;
  readonly #log: ChangeLog;
  readonly #memory: Memory<Held>;
  readonly #running = new Map<string, Asked>();
  readonly #counts = { requests: 0, polls: 0 };
  #maxAgeMs = 0;

  constructor(upstream: Upstream, clock: Clock, maxBytes: number) {
    this.#upstream = upstream;
    this.#clock = clock;
    this.#memory = new Memory(maxBytes);
    const late = (): Promise<never> => Promise.reject(new Error('the poll took longer than the window'));
    const exchange = async (known: LogPosition): Promise<LogNews & { primary: string; time: number }> => {
      this.#counts.polls++;
      const { maxAgeMs, ...news } = await raceTimer(clock, WINDOW_MS, upstream.poll(known), late);
      this.#maxAgeMs = maxAgeMs;
      return { ...news, primary: 'upstream', time: 0 };
    };
    this.#log = new ChangeLog({ exchange }, clock);
  }

  /** Readers share the value, so it is frozen. */
  read(key: string): Promise<unknown> {
    const arrivedAt = this.#clock.now();
    if (this.#log.isFreshAt(arrivedAt)) return this.#serve(key, arrivedAt);
    const trusting = this.#log.becomesFreshFor(arrivedAt);
    return trusting.then((trusted) => (trusted ? this.#serve(key, arrivedAt) : this.#ask(key)));
  }

  stats(): { requests: number; polls: number; entries: number; bytes: number } {
    return { ...this.#counts, entries: this.#memory.entries, bytes: this.#memory.bytes };
  }

  #serve(key: string, arrivedAt: number): Promise<unknown> {
    return this.#held(key, arrivedAt) ?? this.#share(key, arrivedAt);
  }

  #held(key: string, arrivedAt: number): Promise<unknown> | undefined {
    const held = this.#memory.get(key, arrivedAt);
    if (!held || arrivedAt >= held.expiresAt || arrivedAt >= held.askedAt + this.#maxAgeMs) return undefined;
    return this.#log.mirror.isValidUnder(held, held.dependsOn) ? held.value : undefined;
  }

  /** A request that began before this read can be judged only by the terms of its answer. */
  async #share(key: string, arrivedAt: number): Promise<unknown> {
    const earlier = this.#running.get(key);
    if (earlier && earlier.askedAt < arrivedAt) {
      await raceTimer(this.#clock, SHARE_WAIT_MS, earlier.value.catch(ignore), ignore);
      const held = this.#held(key, arrivedAt);
      if (held) return held;
    }
    const running = this.#running.get(key);
    return running && running.askedAt >= arrivedAt ? running.value : this.#ask(key);
  }

  #ask(key: string): Promise<unknown> {
    this.#counts.requests++;
    const askedAt = this.#clock.now();
    const value = this.#fetch(key, askedAt).finally(() => {
      if (this.#running.get(key)?.value === value) this.#running.delete(key);
    });
    this.#running.set(key, { askedAt, value });
    return value;
  }

  async #fetch(key: string, askedAt: number): Promise<unknown> {
    const { value, length, terms } = await this.#upstream.read(key);
    freeze(value);
    if (!terms) return value;
    const { position, dependsOn, keepMs } = terms;
    const { mirror } = this.#log;
    this.#memory.set({
      key,
      value: Promise.resolve(value),
      askedAt,
      // The mirror's string makes later comparisons a pointer check.
      epoch: position.epoch === mirror.epoch ? mirror.epoch : position.epoch,
      counter: position.counter,
      dependsOn,
      expiresAt: askedAt + keepMs,
      bytes: OVERHEAD_BYTES + BYTES_PER_CHARACTER * (key.length + length) + BYTES_PER_PATH * dependsOn.length,
      lowPriority: value === null,
      readAt: askedAt,
    });
    return value;
  }
}

function ignore(): void {}
