import { LRUCache } from 'lru-cache';
import type { Entry } from './entry.ts';
import { SeenKeys } from './seen-keys.ts';

const BYTES_PER_SEEN_KEY = 512;
/** Redis serves smaller ones cheaply, so a tiny budget still means next to no memory. */
const MIN_OVERSIZED_BYTES = 64 * 1024;
const MAX_OVERSIZED = 4;
const OVERSIZED_IDLE_MS = 60_000;
const HOT_FOR_MS = 60_000;
/** The share of probation from which it counts as full. */
const CROWDED = 0.9;

export type OnOversized = (key: string, bytes: number) => void;

type Sized = Pick<Entry, 'key' | 'bytes' | 'lowPriority' | 'readAt'>;
type Segment<Held extends Sized> = LRUCache<string, Held>;

function segment<Held extends Sized>(maxBytes: number): Segment<Held> {
  return new LRUCache({ maxSize: Math.max(1, Math.floor(maxBytes)), sizeCalculation: (entry) => entry.bytes });
}

/**
 * Entries within a byte budget. A new entry is on probation until it is read again, so a scan pushes out only other
 * newcomers. It then takes only room that is free or has gone unread for a minute, so even a repeated flood cannot push out
 * what is hot. Low-priority entries have a share of their own, so they cannot take that room from real rows.
 *
 * An entry that would take over half of its share is oversized. A few are held outside the budget while they are being
 * read, since loading one again for every read would take as much memory, and the processor too.
 */
export class Memory<Held extends Sized = Entry> {
  readonly maxBytes: number;
  readonly #main: Segment<Held>;
  readonly #lowPriority: Segment<Held>;
  readonly #probation: Segment<Held>;
  readonly #oversized: Segment<Held> = new LRUCache({
    max: MAX_OVERSIZED,
    ttl: OVERSIZED_IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  readonly #segments: Segment<Held>[];
  readonly #onOversized: OnOversized | undefined;
  /** Recent newcomers, so that a key which comes back after it left probation, or was turned away, counts as read again. */
  readonly #seen: SeenKeys;

  constructor(maxBytes: number, onOversized?: OnOversized) {
    this.#onOversized = onOversized;
    this.maxBytes = maxBytes;
    this.#main = segment(maxBytes * 0.7);
    this.#lowPriority = segment(maxBytes * 0.2);
    this.#probation = segment(maxBytes * 0.1);
    this.#segments = [this.#main, this.#lowPriority, this.#probation, this.#oversized];
    this.#seen = new SeenKeys(Math.ceil(maxBytes / BYTES_PER_SEEN_KEY));
  }

  get entries(): number {
    return this.#segments.reduce((sum, { size }) => sum + size, 0);
  }

  get bytes(): number {
    const outside = [...this.#oversized.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    return this.#segments.reduce((sum, { calculatedSize }) => sum + calculatedSize, outside);
  }

  get oversized(): number {
    return this.#oversized.size;
  }

  get(key: string, now: number): Held | undefined {
    const entry = this.#main.get(key) ?? this.#lowPriority.get(key) ?? this.#getUnproven(key, now);
    if (entry) entry.readAt = now;
    return entry;
  }

  /** Looks without counting as a read. */
  peek(key: string): Held | undefined {
    return (
      this.#main.peek(key) ?? this.#lowPriority.peek(key) ?? this.#probation.peek(key) ?? this.#oversized.peek(key)
    );
  }

  /**
   * As `set`, for a new key whose entry can be had again cheaply. Once probation is full, it takes the key only when it comes
   * back. Most of a long tail never does, and holding each for a while costs the garbage collector more than reading it did.
   */
  offer(entry: Held): void {
    const { calculatedSize, maxSize } = this.#probation;
    const isCrowded = entry.bytes <= MIN_OVERSIZED_BYTES && calculatedSize + entry.bytes > CROWDED * maxSize;
    if (!isCrowded || this.#seen.comesBack(entry.key)) this.set(entry);
  }

  set(entry: Held): void {
    const { key } = entry;
    const wasProven = this.#main.delete(key) || this.#lowPriority.delete(key) || this.#oversized.delete(key);
    this.#probation.delete(key);
    if (entry.bytes > Math.max(MIN_OVERSIZED_BYTES, this.#homeOf(entry).maxSize / 2)) {
      this.#oversized.set(key, entry);
      this.#onOversized?.(key, entry.bytes);
    } else if (
      wasProven ||
      entry.bytes > this.#probation.maxSize ||
      (this.#seen.comesBack(key) && this.#hasRoomFor(entry, entry.readAt))
    ) {
      this.#homeOf(entry).set(key, entry);
    } else {
      this.#probation.set(key, entry);
    }
  }

  /** The most recently read entries of each segment. */
  *recent(limit: number): Generator<Held> {
    for (const entries of this.#segments) {
      let left = limit;
      for (const entry of entries.values()) {
        if (left-- === 0) break;
        yield entry;
      }
    }
  }

  #getUnproven(key: string, now: number): Held | undefined {
    const entry = this.#probation.get(key);
    if (!entry) return this.#oversized.get(key);
    if (this.#hasRoomFor(entry, now)) {
      this.#probation.delete(key);
      this.#homeOf(entry).set(key, entry);
    }
    return entry;
  }

  /** Whether all that it would push out of its share has gone cold. */
  #hasRoomFor(entry: Held, now: number): boolean {
    const home = this.#homeOf(entry);
    let lacking = home.calculatedSize + entry.bytes - home.maxSize;
    for (const oldest of home.rvalues()) {
      if (lacking <= 0 || !oldest || now - oldest.readAt < HOT_FOR_MS) break;
      lacking -= oldest.bytes;
    }
    return lacking <= 0;
  }

  #homeOf(entry: Held): Segment<Held> {
    return entry.lowPriority ? this.#lowPriority : this.#main;
  }
}
