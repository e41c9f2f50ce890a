import type { AdminContent, Campaign, CampaignPlan, CampaignWarning } from '@taotao/admin/api';
import { api } from '../api/api.ts';
import { changing, useEmptySlotCheck } from '../content/use-empty-slot-check.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { type Question, useConfirm } from '../page/use-confirm.ts';
import { useSave } from '../saving/use-save.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { timingOf } from './campaign-state.tsx';
import { messages } from './messages.ts';
import { WarningList } from './warning-list.tsx';

/** Each shows its warnings first, gives whether the operator went ahead, and rejects if admin refuses. */
interface CampaignWrites {
  arm: (campaign: Campaign) => Promise<boolean>;
  withdraw: (campaign: Campaign) => Promise<boolean>;
  remove: (campaign: Campaign) => Promise<boolean>;
  mayMove: (moved: Campaign) => Promise<boolean>;
  mayRollBack: (restored: Campaign) => Promise<boolean>;
  addEntries: (campaignId: number, entries: AdminContent[]) => Promise<boolean>;
  takeOut: (campaign: Campaign, entry: AdminContent) => Promise<boolean>;
}

export async function readWarnings(id: number, plan: CampaignPlan = {}): Promise<CampaignWarning[]> {
  return (await api.post<CampaignWarning[]>(`/campaigns/${id}/warnings`, plan)).data;
}

export function useCampaignWrites(): CampaignWrites {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const confirm = useConfirm();
  const mayChange = useEmptySlotCheck();
  const { save } = useSave();

  function ask(question: Question, warnings: CampaignWarning[]): Promise<boolean> {
    const content = (
      <div className="stack">
        {question.content}
        {warnings.length > 0 && <WarningList warnings={warnings} time={time} />}
      </div>
    );
    return confirm({ ...question, content });
  }

  async function saveIf(agreed: Promise<boolean>, write: () => ReturnType<typeof api.post>): Promise<boolean> {
    if (!(await agreed)) return false;
    await save(write());
    return true;
  }

  async function switchTo(action: 'arm' | 'withdraw', { id, version }: Campaign, question: Question): Promise<boolean> {
    const warnings = await readWarnings(id, { armed: action === 'arm' });
    return saveIf(ask(question, warnings), () => api.post(`/campaigns/${id}/${action}`, {}, { query: { version } }));
  }

  const setEntries =
    ({ id, version }: Campaign, entryIds: number[]) =>
    (): ReturnType<typeof api.post> =>
      api.patch(`/campaigns/${id}`, { entryIds, version });

  return {
    arm: (campaign) =>
      switchTo('arm', campaign, {
        title: t.armQuestion(campaign.name),
        content: t.armEffect(describeWindow(campaign, time)),
        okText: t.arm,
      }),

    withdraw: (campaign) =>
      switchTo('withdraw', campaign, {
        title: t.withdrawQuestion(campaign.name),
        content: t.withdrawEffect,
        okText: t.withdraw,
        danger: true,
      }),

    async remove({ id, name, armed, version }): Promise<boolean> {
      const question = {
        title: common.confirmDelete(name),
        content: t.deleteEffect,
        okText: common.delete,
        danger: true,
      };
      const warnings = armed ? await readWarnings(id, { armed: false }) : [];
      return saveIf(ask(question, warnings), () => api.delete(`/campaigns/${id}`, { version }));
    },

    async mayMove({ id, startAt, endAt }): Promise<boolean> {
      const warnings = await readWarnings(id, { startAt, endAt });
      return warnings.length === 0 || ask({ title: t.moveQuestion, okText: t.move }, warnings);
    },

    async mayRollBack({ id, startAt, endAt, armed }): Promise<boolean> {
      const warnings = await readWarnings(id, { startAt, endAt, armed });
      return warnings.length === 0 || ask({ title: t.rollBackQuestion, okText: t.rollBack }, warnings);
    },

    async addEntries(campaignId, entries): Promise<boolean> {
      const campaign = await api.get<Campaign>(`/campaigns/${campaignId}`);
      const entryIds = [...campaign.entryIds, ...entries.map((entry) => entry.id)];
      return saveIf(mayChange(changing(entries, timingOf(campaign))), setEntries(campaign, entryIds));
    },

    takeOut(campaign, entry): Promise<boolean> {
      const entryIds = campaign.entryIds.filter((id) => id !== entry.id);
      return saveIf(mayChange(changing([entry], { status: 'draft' })), setEntries(campaign, entryIds));
    },
  };
}
