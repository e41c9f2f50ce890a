import { campaignApi } from '@taotao/admin-api';
import type { Campaign, Content } from '@taotao/model';
import { read } from '../api/api.ts';
import { isCostly } from '../effects/price-warning.tsx';
import { useCheckedSave } from '../effects/use-checked-save.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import type { Question } from '../page/use-confirm.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';
import { WarningList } from './warning-list.tsx';

/** Each shows its effects first, gives whether the operator went ahead, and rejects if admin refuses. */
interface CampaignWrites {
  arm: (campaign: Campaign) => Promise<boolean>;
  withdraw: (campaign: Campaign) => Promise<boolean>;
  remove: (campaign: Campaign) => Promise<boolean>;
  addEntries: (campaignId: number, entries: Content[]) => Promise<boolean>;
  takeOut: (campaignId: number, entry: Content) => Promise<boolean>;
}

function consequences(
  { entryIds, priceCount }: Campaign,
  ofEntries: string,
  ofPrices: (count: number) => string,
): string {
  return [entryIds.length > 0 && ofEntries, priceCount > 0 && ofPrices(priceCount)].filter(Boolean).join(' ');
}

export function useCampaignWrites(): CampaignWrites {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const checkedSave = useCheckedSave();

  async function act(action: 'arm' | 'withdraw' | 'delete', campaign: Campaign, question: Question): Promise<boolean> {
    const { id, version } = campaign;
    return Boolean(await checkedSave(campaignApi[action], { params: { id }, query: { version } }, { question }));
  }

  async function changeEntries(id: number, change: (entryIds: number[]) => number[]): Promise<boolean> {
    const { entryIds, etag } = await read(campaignApi.read, { params: { id } });
    const body = { entryIds: [...new Set(change(entryIds))], etag };
    return Boolean(await checkedSave(campaignApi.update, { params: { id }, body }));
  }

  return {
    async arm(campaign): Promise<boolean> {
      const warnings = await read(campaignApi.warnings, { params: campaign, body: {} });
      // Those about prices come with the effects, with examples.
      const others = warnings.filter((warning) => !('count' in warning));
      const content = (
        <>
          <div>
            {t.armEffect(campaign.entryIds.length, campaign.priceCount)}
            <div>{describeWindow(campaign, time)}</div>
          </div>
          {others.length > 0 && <WarningList warnings={others} />}
        </>
      );
      const danger = warnings.some(({ code }) => isCostly(code));
      return act('arm', campaign, { title: t.armQuestion(campaign.name), content, okText: t.arm, danger });
    },

    withdraw: (campaign) =>
      act('withdraw', campaign, {
        title: t.withdrawQuestion(campaign.name),
        content: consequences(campaign, t.withdrawEffect, t.withdrawPrices),
        okText: t.withdraw,
        danger: true,
      }),

    remove: (campaign) =>
      act('delete', campaign, {
        title: common.confirmDelete(campaign.name),
        content: consequences(campaign, t.deleteEffect, t.deletePrices),
        okText: common.delete,
        danger: true,
      }),

    addEntries: (campaignId, entries) => changeEntries(campaignId, (ids) => [...ids, ...entries.map(({ id }) => id)]),
    takeOut: (campaignId, entry) => changeEntries(campaignId, (ids) => ids.filter((id) => id !== entry.id)),
  };
}
