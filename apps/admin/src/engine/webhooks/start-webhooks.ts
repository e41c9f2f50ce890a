import type { WebhookStatus } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { publicPrefix } from '@taotao/model';
import type { Logger } from '@taotao/service';
import type { Registry } from 'prom-client';
import type { AdminSettings } from '../../settings.ts';
import { startLoop } from '../loop/start-loop.ts';
import { addListsAbove } from '../outbox/add-lists-above.ts';
import { PrefixSet } from '../outbox/prefix-set.ts';
import { deliverNext } from './deliver-next.ts';
import { addToQueues, removeOtherQueues } from './queues.ts';
import { Receiver } from './receiver.ts';
import { readWebhookStatus, registerWebhookMetrics } from './webhook-status.ts';

/** A process sends what it stores at once. It looks this often for what another stored and could not send. */
const LOOK_EVERY_MS = 1000;

export interface Webhooks {
  /** Call it once these prefixes are live. It resolves when they are stored, and waits for no receiver. */
  add(prefixes: string[]): Promise<void>;
  status(): Promise<WebhookStatus[]>;
  stop(): Promise<void>;
}

const NO_WEBHOOKS: Webhooks = { add: async () => {}, status: async () => [], stop: async () => {} };

/** Every admin process sends, and each try is claimed in the receiver's row, so a receiver gets one request at a time. */
export function startWebhooks(
  { db, logger, settings }: { db: Database; logger: Logger; settings: AdminSettings },
  registry: Registry,
): Webhooks {
  const { WEBHOOK_URLS: urls, WEBHOOK_SECRET: secret } = settings;
  if (urls.length === 0 || !secret) return NO_WEBHOOKS;
  const receivers = urls.map((url, index) => new Receiver(url, index + 1, secret));
  const parts = { db, logger, deliveries: registerWebhookMetrics(registry, db, receivers) };
  const options = { everyMs: LOOK_EVERY_MS, logger, failure: 'webhooks cannot use the database' };
  const loops = receivers.map((receiver) => startLoop(options, (signal) => deliverNext(parts, receiver, signal)));

  const keys = receivers.map(({ key }) => key);
  // One write runs at a time, and all that comes meanwhile shares the next.
  let storing = removeOtherQueues(db, keys).catch((err: unknown) => logger.warn({ err }, options.failure));
  let next: { prefixes: PrefixSet; stored: Promise<void> } | undefined;

  function planNextWrite(): NonNullable<typeof next> {
    const prefixes = new PrefixSet();
    const stored = storing.then(async () => {
      next = undefined;
      await addToQueues(db, prefixes.toArray());
      for (const loop of loops) loop.wake();
    });
    storing = stored.catch(() => {});
    return { prefixes, stored };
  }

  return {
    async add(prefixes) {
      if (prefixes.length === 0) return;
      next ??= planNextWrite();
      next.prefixes.add(prefixes.map(publicPrefix));
      await next.stored;
    },
    status: () => readWebhookStatus(db, receivers),
    async stop() {
      await Promise.all([...loops.map((loop) => loop.stop()), ...receivers.map((each) => each.close()), storing]);
    },
  };
}

/** For `taotao sync`, once these prefixes are live. Any admin process sends them. */
export async function queueForWebhooks(db: Database, prefixes: string[]): Promise<void> {
  await addToQueues(db, (await addListsAbove(db, prefixes)).map(publicPrefix));
}
