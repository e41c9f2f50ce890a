export interface Clock {
  /** Monotonic milliseconds. Everything that the promise rests on uses this. */
  now(): number;
  /** Epoch milliseconds, for expiry times that other processes read. */
  wall(): number;
  /** Calls back after about `ms`, perhaps a little early. Returns a function that cancels it. */
  after(ms: number, callback: () => void): () => void;
  /** Calls back once this turn of the event loop has read all its sockets. */
  soon(callback: () => void): void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  wall: () => Date.now(),
  soon: (callback) => void setImmediate(callback),
  after(ms, callback) {
    let immediate: NodeJS.Immediate | undefined;
    // After a stall of our own, timers run before sockets are read. Yielding once lets a waiting reply win.
    const timer = setTimeout(
      () => {
        immediate = setImmediate(callback);
      },
      Math.max(0, Math.ceil(ms)),
    );
    return () => {
      clearTimeout(timer);
      clearImmediate(immediate);
    };
  },
};

export async function sleepUntil(clock: Clock, time: number): Promise<void> {
  while (clock.now() < time) await new Promise<void>((resolve) => clock.after(time - clock.now(), resolve));
}

/** Gives the outcome of `work`, or that of `late` once `ms` have passed. */
export function raceTimer<T>(clock: Clock, ms: number, work: Promise<T>, late: () => T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(late()));
    work.then(
      (value) => {
        cancel();
        resolve(value);
      },
      (error: unknown) => {
        cancel();
        reject(error);
      },
    );
  });
}

/** Runs `step` at once and then `intervalMs` after each start, never two at a time. Returns a function that stops it. */
export function repeat(clock: Clock, intervalMs: number, step: () => Promise<unknown>): () => void {
  let stopped = false;
  let cancel = (): void => {};
  const run = (): void => {
    const due = clock.now() + intervalMs;
    const next = (): void => {
      if (!stopped) cancel = clock.after(due - clock.now(), run);
    };
    step().then(next, next);
  };
  run();
  return () => {
    stopped = true;
    cancel();
  };
}
