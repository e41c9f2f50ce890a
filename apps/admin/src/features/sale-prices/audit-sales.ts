import type { AuditDetails } from '@taotao/admin-api';
import type { Campaign } from '@taotao/model';
import type { Change } from '../../engine/writes/change.ts';
import { recordAudit } from '../audit/record-audit.ts';

// The history has each price. The trail adds from where, and with which token, the save came.

const detailsOf = (
  change: Change,
  { id, name, priceCount }: Pick<Campaign, 'id' | 'name' | 'priceCount'>,
): AuditDetails => ({
  campaignName: name,
  id,
  priceCount,
  changeId: change.id,
});

export function auditPrices(
  change: Change,
  campaign: Pick<Campaign, 'id' | 'name' | 'priceCount' | 'armed'>,
): Promise<void> {
  return recordAudit(change.trx, change.saver, 'prices-changed', {
    ...detailsOf(change, campaign),
    armed: campaign.armed,
  });
}

/** For a campaign with prices that is armed on at least one side. */
export function auditRetiming(change: Change, before: Pick<Campaign, 'armed'>, after: Campaign): Promise<void> {
  const details = detailsOf(change, after);
  if (!after.armed) return recordAudit(change.trx, change.saver, 'sale-withdrawn', details);
  const window = { startAt: after.startAt ?? undefined, endAt: after.endAt ?? undefined };
  return recordAudit(change.trx, change.saver, before.armed ? 'sale-moved' : 'sale-armed', { ...details, ...window });
}
