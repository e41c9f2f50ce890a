import { queueForWebhooks } from '@taotao/admin';
import { cachePrefix } from '@taotao/model';
import type { Environment } from '@taotao/service';
import Type from 'typebox';
import { callRest } from '../call-rest.ts';
import { withDatabase } from '../with-database.ts';

export async function runSync(environment: Environment, named: string[]): Promise<void> {
  const everything = named.length === 0;
  const prefixes = everything ? [cachePrefix.everything] : named;
  await callRest(environment, '/cache/sync', Type.Unknown(), { prefixes });
  console.log(`Invalidated ${everything ? 'everything' : named.join(', ')} on every rest process.`);

  if (!environment.WEBHOOK_URLS) return;
  await withDatabase(environment, (db) => queueForWebhooks(db, prefixes));
  console.log('Queued it for the webhooks.');
}
