import type { Database } from '@taotao/database';
import type { Logger } from '@taotao/service';
import type { FastifyRequest } from 'fastify';
import { startLoop } from '../../engine/loop/start-loop.ts';
import { transact } from '../../engine/writes/write.ts';
import {
  addTally,
  type FailureReason,
  HOUR_MS,
  type HourOfFailures,
  storeFailures,
  type Tally,
} from './failure-tallies.ts';

const STORE_EVERY_MS = 1000;

export interface FailedSignIns {
  /** `username` is a stored account's, or null. It is never what was typed, which may be a password. */
  add(request: FastifyRequest, username: string | null, reason: FailureReason): void;
  /** Stores what is left. */
  stop(): Promise<void>;
}

/**
 * Tallies failures in memory, and stores them at most once a second. So a flood takes one connection, no refusal
 * depends on a write, and what fails while MySQL takes no writes is stored once it does.
 */
export function trackFailedSignIns(db: Database, logger: Logger): FailedSignIns {
  const waiting = new Map<string, HourOfFailures>();

  function hold(username: string | null, tally: Tally): void {
    const start = tally.firstAt - (tally.firstAt % HOUR_MS);
    const key = JSON.stringify([username, start]);
    const hour = waiting.get(key) ?? { username, start, tallies: [] };
    waiting.set(key, hour);
    addTally(hour.tallies, tally);
  }

  async function storeWaiting(): Promise<void> {
    if (waiting.size === 0) return;
    const hours = [...waiting.values()];
    waiting.clear();
    try {
      await transact(db, (trx) => storeFailures(trx, hours));
    } catch (error) {
      for (const { username, tallies } of hours) for (const tally of tallies) hold(username, tally);
      throw error;
    }
  }

  const failure = 'failed sign-ins cannot be stored yet';
  const loop = startLoop({ everyMs: STORE_EVERY_MS, logger, failure }, storeWaiting);

  return {
    add({ requestId, address }, username, reason) {
      logger.warn({ requestId, username, address, reason }, 'sign-in failed');
      const now = Date.now();
      hold(username, { address, firstAt: now, details: { [reason]: 1, lastAt: now } });
    },
    async stop() {
      await loop.stop();
      await storeWaiting().catch((err: unknown) => logger.warn({ err }, failure));
    },
  };
}
