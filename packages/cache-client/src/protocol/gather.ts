import type { Clock } from '../clock.ts';
import type { BatchLoader } from './entry.ts';
import { type Batch, firstOf } from './fetch.ts';

/** Keeps a query, and a call of Redis, short. */
const MAX_GATHERED = 48;

/** Passes on together the batches of one turn of the event loop that may share a call of their loader, and others at once. */
export function gather(clock: Clock, pass: (batches: Batch[]) => void): (batch: Batch) => void {
  const waiting = new Map<BatchLoader, Batch[]>();

  function flush(load: BatchLoader, batches: Batch[]): void {
    if (waiting.get(load) !== batches) return;
    waiting.delete(load);
    pass(batches);
  }

  return (batch) => {
    const { load, sharesLoad } = firstOf(batch).request;
    if (!sharesLoad) return pass([batch]);
    const batches = waiting.get(load) ?? [];
    const count = batches.push(batch);
    if (count === MAX_GATHERED) return flush(load, batches);
    if (count > 1) return;
    waiting.set(load, batches);
    clock.soon(() => flush(load, batches));
  };
}
