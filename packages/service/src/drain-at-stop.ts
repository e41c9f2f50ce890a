import closeWithGrace from 'close-with-grace';
import type { Logger } from './logger.ts';

/** One stop can bring several of these: from a terminal, from a task runner, and from rest's supervisor. */
const REPEATED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `drain` at a signal or an uncaught error, and then exits: with 1 if it fails or takes longer than `limitMs`. */
export function drainAtStop(logger: Logger, limitMs: number, drain: () => Promise<void>): void {
  let isDraining = false;
  let received: string | undefined;
  // It would exit at once on a second signal, so these are kept from it.
  const options = { delay: limitMs, logger: false as const, skip: [...REPEATED_SIGNALS] };
  const { close } = closeWithGrace(options, async ({ err, signal = received }) => {
    isDraining = true;
    if (err) logger.error({ err }, 'stopping after an unexpected error');
    else logger.info({ signal }, 'draining');
    await drain();
  });
  for (const signal of REPEATED_SIGNALS) {
    process.on(signal, () => {
      received = signal;
      if (!isDraining) close();
    });
  }
}
