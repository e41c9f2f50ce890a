import { checkWindow, type Effect, type Effects, refuse, scheduleGaps } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { alters, type Campaign, type Content, campaign, content, timingOf } from '@taotao/model';
import type { Change } from '../../engine/writes/change.ts';
import { type Entity, isReinsertion, rowsAltering } from '../../engine/writes/entity.ts';
import { rowsById } from '../../engine/writes/find-row.ts';
import { assertActiveCategories } from '../categories/active-categories.ts';
import { assertNoPortalMarkup } from '../portal-markup.ts';
import { addItemTitles, checkItems } from './content-items.ts';
import { slotOutline } from './content-queries.ts';

/** The fields that a campaign decides for its entries. */
export const TIMING = ['status', 'startAt', 'endAt'] as const;

/** An entry that leaves a campaign must not go live by itself. */
export const OUT_OF_CAMPAIGN = { campaignId: null, status: 'draft' } as const;

/** A restore brings back an entry's old timing, but its campaign may have moved on since, or gone. */
async function followCampaigns(trx: Database, entries: Content[]): Promise<void> {
  const ids = [...new Set(entries.flatMap((entry) => entry.campaignId ?? []))];
  const campaigns = await rowsById<Campaign>(trx, campaign, ids, { lock: true });
  for (const entry of entries) {
    if (entry.campaignId === null) continue;
    const holder = campaigns.get(entry.campaignId);
    Object.assign(entry, holder ? timingOf(holder) : OUT_OF_CAMPAIGN);
  }
}

/** The spans in which a slot showed these entries, and now shows nothing. */
async function emptiedBy({ trx, now }: Change, effects: Effect[]): Promise<Effects['emptySlots']> {
  const left = effects.flatMap(({ before }) => before ?? []);
  const spans: Effects['emptySlots'] = [];
  for (const categoryId of new Set(left.flatMap(({ place }) => place ?? []))) {
    const shown = (await slotOutline(trx, categoryId)).filter(({ status }) => status === 'published');
    const fromSlot = left.filter(({ place }) => place === categoryId);
    const otherTimes = scheduleGaps(fromSlot, now).map(({ from, until }) => ({ startAt: from, endAt: until }));
    spans.push(...scheduleGaps([...shown, ...otherTimes], now).map((gap) => ({ categoryId, ...gap })));
  }
  return spans;
}

export const contents: Entity<Content> = {
  ...content,
  async complete(db, rows) {
    await addItemTitles(db, rows);
  },
  assertEditable(field, { campaignId }) {
    if (campaignId && TIMING.some((name) => name === field)) throw refuse('set-by-campaign', { field, id: campaignId });
  },
  async check(change, edits) {
    const { trx } = change;
    await assertNoPortalMarkup(change, content, edits);
    const placements = edits.flatMap((edit) =>
      edit.after && alters(edit, 'categoryId')
        ? { categoryId: edit.after.categoryId, isReturn: isReinsertion(content, edit) }
        : [],
    );
    await assertActiveCategories(trx, 'tb_content_category', 'categoryId', placements);
    await checkItems(change, edits);
    await followCampaigns(trx, rowsAltering(edits, 'campaignId', ...TIMING));
    rowsAltering(edits, 'startAt', 'endAt').forEach(checkWindow);
  },
  emptiedBy,
};
