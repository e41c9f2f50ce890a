import { type FromWorker, sendTo } from './messages.ts';
import type { WorkerGroup } from './worker-group.ts';

/** Shares of the time that an event loop is at work. */
const BUSY = 0.6;
const MUCH_IDLER_BY = 0.25;

/**
 * Whichever worker wakes first accepts a connection, so a burst can all go to one, and stay for as long as it is kept
 * alive. While another has time, a busy worker is therefore told to shed some, and is then too busy to wake first.
 */
export function balanceLoad(group: Pick<WorkerGroup, 'on'>): void {
  const loads = new Map<number, number>();
  group.on('end', (number) => loads.delete(number));
  group.on('start', (number, worker) =>
    worker.on('message', (message: FromWorker) => {
      if (message.kind !== 'heartbeat' || worker.isDead()) return;
      const { load } = message;
      loads.set(number, load);
      const isOverloaded = load > BUSY && load - Math.min(...loads.values()) > MUCH_IDLER_BY;
      if (isOverloaded) sendTo(worker, { kind: 'shed' });
    }),
  );
}
