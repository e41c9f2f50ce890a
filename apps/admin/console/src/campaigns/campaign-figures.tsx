import type { AdminContent, Campaign } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { Figure } from '../page/figure.tsx';
import { DAY } from '../time/shop-time.ts';
import { useNow, useShopTime } from '../time/use-shop-time.ts';
import { CampaignBadge } from './campaign-state.tsx';
import { messages } from './messages.ts';

export function CampaignFigures({ campaign, entries }: { campaign: Campaign; entries?: AdminContent[] }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const now = useNow();
  const { armed, startAt, endAt } = campaign;

  function countdown(): string | undefined {
    const next = [startAt, endAt].find((at) => at !== null && at > now);
    if (!next) return undefined;
    const days = Math.floor((next - now) / DAY);
    const clock = new Date((next - now) % DAY).toISOString().slice(11, 19);
    return `${next === startAt ? t.startsIn : t.endsIn} ${days > 0 ? t.days(days) : ''} ${clock}`;
  }

  const boundary = (label: string, at: number | null, open: string): ReactNode => (
    <Figure label={label} note={at !== null && time.zoneLabel(at)}>
      {at === null ? open : time.format(at)}
    </Figure>
  );

  return (
    <dl className="figures">
      <Figure label={common.status} note={armed ? countdown() : t.unarmedHint}>
        <CampaignBadge campaign={campaign} />
      </Figure>
      {boundary(t.starts, startAt, t.whenArmed)}
      {boundary(t.ends, endAt, t.never)}
      <Figure label={t.entries} note={entries && t.spread(new Set(entries.map((entry) => entry.categoryId)).size)}>
        {campaign.entryIds.length}
      </Figure>
    </dl>
  );
}
