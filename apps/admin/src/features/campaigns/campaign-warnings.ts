import type { CampaignWarning } from '@taotao/admin-api';
import { scheduleGaps } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type Campaign, type Content, ItemStatus } from '@taotao/model';
import { rowsInOrder } from '../../engine/writes/page-rows.ts';
import { contents } from '../contents/content-entity.ts';
import { slotOutline } from '../contents/content-queries.ts';
import { readItemFacts } from '../items/item-facts.ts';
import { pricesOf, withItems } from '../sale-prices/price-queries.ts';
import { priceWarnings } from '../sale-prices/price-warnings.ts';

async function emptySpans(
  db: Database,
  campaign: Campaign,
  categoryId: number,
  now: number,
): Promise<CampaignWarning[]> {
  const others = (await slotOutline(db, categoryId)).filter(
    ({ status, campaignId }) => status === 'published' && campaignId !== campaign.id,
  );
  const gaps = scheduleGaps(campaign.armed ? [...others, campaign] : others, now);
  return gaps.map((gap) => ({ code: 'slot-empty', categoryId, ...gap }));
}

async function entryWarnings(db: Database, entries: Content[]): Promise<CampaignWarning[]> {
  const itemIds = entries.flatMap(({ itemId }) => itemId ?? []);
  const items = await readItemFacts(db, itemIds);
  return entries.flatMap(({ id, categoryId, title, pic, itemId }): CampaignWarning[] => {
    const entry = { categoryId, contentId: id, title };
    if (itemId === null) return pic?.trim() ? [] : [{ code: 'missing-image', ...entry }];
    // A shelf shows the item's own image, but only while the item is on sale.
    return items.get(itemId)?.status === ItemStatus.onSale ? [] : [{ code: 'entry-off-sale', ...entry }];
  });
}

/** What an operator should know before the campaign is stored in this state. */
export async function campaignWarnings(db: Database, campaign: Campaign): Promise<CampaignWarning[]> {
  const now = Date.now();
  const entries = await rowsInOrder(db, contents, campaign.entryIds);
  const warnings: CampaignWarning[] = [];
  if (campaign.armed) {
    if (entries.length === 0 && campaign.priceCount === 0) warnings.push({ code: 'no-entries' });
    if (campaign.endAt !== null && campaign.endAt <= now) warnings.push({ code: 'already-ended' });
    warnings.push(...(await priceWarnings(db, campaign, await withItems(db, await pricesOf(db, campaign.id)))));
    warnings.push(...(await entryWarnings(db, entries)));
  }
  for (const categoryId of new Set(entries.map((entry) => entry.categoryId))) {
    warnings.push(...(await emptySpans(db, campaign, categoryId, now)));
  }
  return warnings;
}
