import { randomUUID } from 'node:crypto';
import type { Database } from '@taotao/database';
import { type Campaign, campaign } from '@taotao/model';
import type { Dependencies } from '../../engine/dependencies.ts';
import { lastStateOf } from '../../engine/history/past-states.ts';
import { type Loop, startLoop } from '../../engine/loop/start-loop.ts';
import type { Change } from '../../engine/writes/change.ts';
import { readRows } from '../../engine/writes/find-row.ts';
import { write } from '../../engine/writes/write.ts';
import { retimePrices } from './follow-campaign.ts';
import { priceCountOf } from './price-queries.ts';

const RETRY_MS = 1000;

/** The campaigns with an armed price that would still hold at some moment when they do not run. */
async function campaignsWithStrays(db: Database): Promise<number[]> {
  const rows = await db
    .selectFrom('tt_sale_price as sale')
    .leftJoin('tt_campaign as holder', 'holder.id', 'sale.campaign_id')
    .select('sale.campaign_id')
    .distinct()
    .where('sale.armed', '=', 1)
    .where((eb) => eb('sale.end_at', 'is', null).or('sale.end_at', '>', Date.now()))
    .where((eb) =>
      eb.or([
        eb(eb.fn.coalesce('holder.armed', eb.lit(0)), '=', 0),
        eb(eb.fn.coalesce('sale.start_at', eb.lit(0)), '<', eb.ref('holder.start_at').$notNull()),
        eb(eb.fn.coalesce('sale.end_at', eb.lit(Number.MAX_SAFE_INTEGER)), '>', eb.ref('holder.end_at').$notNull()),
      ]),
    )
    .execute();
  return rows.map((row) => row.campaign_id);
}

/** Gives false for prices whose campaign admin has never known, which some other program has written. */
async function retimeStrays(change: Change, id: number): Promise<boolean> {
  const { trx } = change;
  const [holder] = await readRows<Campaign>(trx, campaign, [id], { lock: true, fields: [] });
  const known = holder ?? ((await lastStateOf(trx, campaign, id)) as Campaign | undefined);
  if (!known) return false;
  const timed = { ...known, armed: holder?.armed ?? false, priceCount: await priceCountOf(trx, id) };
  await retimePrices(change, { armed: true }, timed);
  return true;
}

/**
 * Release 0.1.0 withdraws, moves and deletes a campaign without its prices, during an upgrade or after a rollback. So each
 * admin, as it starts, gives those their campaign's timing. It arms no campaign's prices that were all disarmed by SQL.
 */
export function startRetimingStrays(dependencies: Dependencies): Loop {
  const { db, logger } = dependencies;
  const failure = 'sale prices have not been checked against their campaigns';
  const loop = startLoop({ everyMs: RETRY_MS, logger, failure }, async () => {
    for (const campaignId of await campaignsWithStrays(db)) {
      const origin = { actor: 'command:admin', address: null, requestId: randomUUID() };
      const { data } = await write(dependencies, origin, { action: 'update' }, (change) =>
        retimeStrays(change, campaignId),
      );
      if (data) logger.warn({ campaignId }, 'sale prices held outside their campaign, and now have its timing');
    }
    void loop.stop();
  });
  return loop;
}
