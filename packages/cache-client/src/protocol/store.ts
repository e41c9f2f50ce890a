/** A point in the change log. Counters compare only within one epoch. */
export interface LogPosition {
  epoch: string;
  counter: number;
}

/** What is new in the log since some earlier position. */
export interface LogNews extends LogPosition {
  /** The last change of the empty prefix, which covers every key. */
  floor: number;
  /** Each prefix that changed after the caller's position and after `floor`, oldest first. */
  changes: [prefix: string, counter: number][];
}

export interface LogReply extends LogNews {
  /** The server that answered, under the name that `confirmPrimary` gives it. */
  primary: string;
  /** That server's clock, in whole epoch milliseconds. */
  time: number;
}

export interface Claim {
  leased: boolean;
  stored: Buffer | null;
}

export interface SharedEntry {
  bytes: Buffer;
  keepMs: number;
}

/** All that the protocol asks of Redis. */
export interface Store {
  /** Every call resolves or rejects within this time. */
  timeoutMs: number;
  /** Appends the prefixes to the change log, and reads what is new since `known`. */
  exchange(known: LogPosition, prefixes: string[]): Promise<LogReply>;
  /** Names the rightful primary. Only a topology that fails over has this. */
  confirmPrimary?: () => Promise<string>;
  /** Calls back, never at once, with null for a missing entry, and with undefined if Redis did not answer. */
  get(key: string, onReply: (bytes: Buffer | null | undefined) => void): void;
  /** Tries to take the right to load each key, and reads its entry in the same step. Gives undefined where Redis did not answer. */
  claim(keys: string[], leaseMs: number): Promise<(Claim | undefined)[]>;
  /** Extends the leases that there still are. */
  renew(keys: string[], leaseMs: number): void;
  /** Gives up the leases, after storing the entry of each key that has one. */
  release(keys: string[], entries?: ReadonlyMap<string, SharedEntry>): Promise<unknown>;
}
