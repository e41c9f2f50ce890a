import type { Clock } from '../../src/clock.ts';

/** Time and chance for one seeded run. */
export class World {
  now = 0;
  #state: number;
  /** Latest first. */
  readonly #events: { at: number; run: () => void }[] = [];

  constructor(seed: number) {
    this.#state = seed * 7919 + 1;
  }

  /** A Lehmer generator. */
  random(): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.random() * choices.length)] as Choice;
  }

  /** Mostly short, and now and then up to `longMs`. */
  latency(longMs: number): number {
    return this.random() * (this.random() < 0.08 ? longMs : 3);
  }

  schedule(ms: number, run: () => void): void {
    const at = this.now + Math.max(0.01, ms);
    this.#events.splice(this.#events.findLastIndex((event) => event.at > at) + 1, 0, { at, run });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.schedule(ms, resolve));
  }

  async runUntil(time: number): Promise<void> {
    while (this.now < time) {
      // Lets every promise that the last event settled run on.
      await new Promise(setImmediate);
      const event = this.#events.pop();
      if (!event) break;
      this.now = event.at;
      event.run();
    }
  }
}

/** The clock of one process: it has its own origin, its wall time is up to 10 s off, its timers fire early, and it can be paused. */
export class ProcessClock implements Clock {
  pausedUntil = 0;
  readonly #world: World;
  readonly #origin: number;

  constructor(world: World) {
    this.#world = world;
    this.#origin = world.random() * 1e6;
  }

  now(): number {
    return this.#origin + this.#world.now;
  }

  wall(): number {
    return 1.8e12 + this.#origin / 100 + this.#world.now;
  }

  after(ms: number, callback: () => void): () => void {
    let cancelled = false;
    const fire = (): void => {
      if (this.#world.now < this.pausedUntil) this.#world.schedule(this.pausedUntil - this.#world.now, fire);
      else if (!cancelled) callback();
    };
    this.#world.schedule(ms - (this.#world.random() < 0.3 ? 1 : 0), fire);
    return () => {
      cancelled = true;
    };
  }

  soon(callback: () => void): void {
    this.after(0, callback);
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }
}
