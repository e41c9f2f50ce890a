import { refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { alters, type Campaign, campaign, type Edit, prefixesOfSale, type SalePrice, salePrice } from '@taotao/model';
import { editOf, revisionBatches, selectRevisions } from '../../engine/history/stored-revisions.ts';
import { MAX_PER_ROOT } from '../../engine/outbox/prefix-set.ts';
import type { Change } from '../../engine/writes/change.ts';
import { isReinsertion } from '../../engine/writes/entity.ts';
import { readRows } from '../../engine/writes/find-row.ts';
import { auditRetiming } from './audit-sales.ts';
import { pricesOf } from './price-queries.ts';
import { namePrices, priceTimingOf, salePrices } from './sale-price-entity.ts';
import { applyPriceEdits } from './set-sale-prices.ts';

/** One statement, with no revisions: the campaign's own revision says it all, and undoing that comes here again. */
export async function retimePrices(change: Change, before: Pick<Campaign, 'armed'>, after: Campaign): Promise<void> {
  const { trx, prefixes } = change;
  await trx
    .updateTable('tt_sale_price')
    .set({ armed: Number(after.armed), start_at: after.startAt, end_at: after.endAt })
    .where('campaign_id', '=', after.id)
    .execute();
  if (!before.armed && !after.armed) return;
  // Any more would not widen the prefixes further.
  const some = trx
    .selectFrom('tt_sale_price')
    .select('item_id')
    .where('campaign_id', '=', after.id)
    .limit(MAX_PER_ROOT + 1);
  const rows = await some.execute();
  for (const { item_id } of rows) prefixes.add(prefixesOfSale(item_id));
  if (rows.length > 0) await auditRetiming(change, before, after);
}

/** A dry run is only told. To write them all and take that back would hold the campaign's lock for nothing. */
async function tellOfRetiming({ trx, onEdits }: Change, after: Campaign): Promise<void> {
  const rows = await pricesOf(trx, after.id);
  await namePrices(trx, after.name, rows);
  onEdits?.(
    salePrices,
    rows.map((row) => ({ before: row, after: { ...row, ...priceTimingOf(after) } })),
  );
}

/** The prices of a campaign that one save added or removed. */
async function pricesIn(trx: Database, changeId: number, campaignId: number): Promise<SalePrice[]> {
  const revisions = selectRevisions(trx).where('change_id', '=', changeId).where('entity', '=', salePrice.name);
  const rows: SalePrice[] = [];
  for await (const batch of revisionBatches(trx, revisions, 'asc')) {
    for (const { before, after } of batch.map(editOf)) rows.push((before ?? after) as SalePrice);
  }
  return rows.filter((row) => row.campaignId === campaignId);
}

async function bringBackPrices(change: Change, campaignId: number): Promise<void> {
  const deletion = await selectRevisions(change.trx)
    .where('entity', '=', campaign.name)
    .where('entity_id', '=', campaignId)
    .where('after_json', 'is', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const rows = await pricesIn(change.trx, deletion.change_id, campaignId);
  await applyPriceEdits(
    change,
    rows.map((after) => ({ before: null, after })),
  );
}

/** Does to a campaign's prices what follows from an edit of the campaign, which is locked. */
export async function followCampaign(change: Change, edit: Edit<Campaign>): Promise<void> {
  const { before, after } = edit;
  if (before && after) {
    if (!alters(edit, 'armed', 'startAt', 'endAt')) return;
    await (change.onEdits ? tellOfRetiming(change, after) : retimePrices(change, before, after));
  } else if (before) {
    const rows = await pricesOf(change.trx, before.id);
    await applyPriceEdits(
      change,
      rows.map((row) => ({ before: row, after: null })),
    );
  } else if (after && change.action === 'restore' && isReinsertion(campaign, edit)) {
    // An undo brings them back by itself, from the revisions of the deletion.
    await bringBackPrices(change, after.id);
  }
}

/** To undo a campaign's creation deletes it, and with it any prices that were set afterwards. */
export async function assertNoLaterPrices(trx: Database, changeId: number): Promise<void> {
  const creations = await selectRevisions(trx)
    .where('change_id', '=', changeId)
    .where('entity', '=', campaign.name)
    .where('before_json', 'is', null)
    .execute();
  const ids = creations.map(({ entity_id }) => entity_id);
  for (const { id, name } of await readRows<Campaign>(trx, campaign, ids, { lock: true })) {
    const then = new Map((await pricesIn(trx, changeId, id)).map(({ itemId, price }) => [itemId, price]));
    if ((await pricesOf(trx, id)).some(({ itemId, price }) => then.get(itemId) !== price)) {
      throw refuse('undo-conflict', [{ entity: campaign.name, entityId: id, label: name, fields: ['priceCount'] }]);
    }
  }
}
