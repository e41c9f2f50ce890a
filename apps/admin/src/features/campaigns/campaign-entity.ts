import { checkWindow, refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Campaign, type Content, campaign, changedFields, type Edit, timingOf } from '@taotao/model';
import { fieldsChangedSince, lastStateOf } from '../../engine/history/past-states.ts';
import { editOf, selectRevisions } from '../../engine/history/stored-revisions.ts';
import { applyEdits } from '../../engine/writes/apply-edits.ts';
import type { Change } from '../../engine/writes/change.ts';
import { type Entity, isRevert, rowsAltering } from '../../engine/writes/entity.ts';
import { readRows, rowsById } from '../../engine/writes/find-row.ts';
import { contents, OUT_OF_CAMPAIGN, TIMING } from '../contents/content-entity.ts';
import { assertNoLaterPrices, followCampaign } from '../sale-prices/follow-campaign.ts';
import { countPrices } from '../sale-prices/price-queries.ts';

/** A restore passes over entries that have been deleted since, which a request may not name. */
async function checkEntries(change: Change, row: Campaign): Promise<void> {
  const { trx } = change;
  const entries = await rowsById(trx, contents, row.entryIds, { lock: true });
  if (isRevert(change)) row.entryIds = row.entryIds.filter((id) => entries.has(id));
  for (const id of row.entryIds) {
    const entry = entries.get(id);
    if (!entry) {
      const removed = (await lastStateOf(trx, contents, id)) as Content | undefined;
      throw refuse('entry-missing', { field: 'entryIds', id, name: removed?.title ?? null });
    }
    const { campaignId, title: name } = entry;
    if (campaignId !== null && campaignId !== row.id)
      throw refuse('entry-in-campaign', { field: 'entryIds', id, name, campaignId });
  }
}

async function updateEntries(change: Change, { before, after }: Edit<Campaign>): Promise<void> {
  const staying = new Set(after?.entryIds);
  const entries = await readRows(change.trx, contents, [...staying, ...(before?.entryIds ?? [])], { lock: true });
  const edits = entries.map((entry) => {
    const timing = after && staying.has(entry.id) ? { campaignId: after.id, ...timingOf(after) } : OUT_OF_CAMPAIGN;
    return { before: entry, after: { ...entry, ...timing } };
  });
  await applyEdits(change, contents, edits);
}

/** Putting an entry back into its campaign replaces its timing, which it may have been given of its own since. */
async function assertLeaversNotRetimed(trx: Database, changeId: number): Promise<void> {
  const revisions = await selectRevisions(trx)
    .where('change_id', '=', changeId)
    .where('entity', '=', 'content')
    .execute();
  const lastId = Math.max(...revisions.map(({ id }) => id));
  for (const revision of revisions.filter((stored) => editOf(stored).after?.campaignId === null)) {
    const [entry] = await readRows(trx, contents, [revision.entity_id], { lock: true });
    if (!entry) continue;
    const then = { ...entry, ...(await fieldsChangedSince(trx, { ...revision, id: lastId })) };
    const fields = changedFields({ before: then, after: entry }, TIMING);
    if (fields.length > 0)
      throw refuse('undo-conflict', [{ entity: 'content', entityId: entry.id, label: entry.title, fields }]);
  }
}

export const campaigns: Entity<Campaign> = {
  ...campaign,
  async complete(db, rows) {
    const ids = rows.map(({ id }) => id);
    const query = db.selectFrom('tb_content').select(['id', 'campaign_id']).where('campaign_id', 'in', ids);
    const entries = await query.orderBy('id').execute();
    const counts = await countPrices(db, ids);
    for (const row of rows) {
      row.entryIds = entries.filter((entry) => entry.campaign_id === row.id).map(({ id }) => id);
      row.priceCount = counts.get(row.id) ?? 0;
    }
  },
  async check(change, edits) {
    rowsAltering(edits, 'startAt', 'endAt').forEach(checkWindow);
    for (const row of rowsAltering(edits, 'entryIds')) await checkEntries(change, row);
  },
  async afterSave(change, edits) {
    for (const edit of edits) {
      await updateEntries(change, edit);
      await followCampaign(change, edit);
    }
  },
  async beforeUndo(trx, changeId) {
    await assertNoLaterPrices(trx, changeId);
    await assertLeaversNotRetimed(trx, changeId);
  },
};
