import type { Campaign } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { ENTRY_STATES, stateOf } from '../content/entry-state.tsx';
import type { Placement } from '../content/new-gaps.ts';
import { useMessages } from '../i18n/messages.ts';
import { StateBadge } from '../page/state-badge.tsx';
import { useNow } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';

/** What a campaign makes of its entries. */
export function timingOf({ armed, startAt, endAt }: Campaign): Omit<Placement, 'categoryId'> {
  return { status: armed ? 'published' : 'draft', startAt, endAt };
}

export function CampaignBadge({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const state = stateOf(timingOf(campaign), useNow());
  return <StateBadge tone={ENTRY_STATES[state].tone}>{t[state === 'draft' ? 'unarmed' : state]}</StateBadge>;
}
