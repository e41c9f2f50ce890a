import { type Campaign, timingOf } from '@taotao/model';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { stateOf } from '../schedule/entry-state.tsx';
import { useNow } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';

/** Says so where a change of prices reaches shoppers without anyone arming again. */
export function LiveNotice({ campaign, banner }: { campaign: Campaign; banner?: boolean }): ReactNode {
  const t = useMessages(messages);
  const state = stateOf(timingOf(campaign), useNow());
  if (state !== 'showing' && state !== 'scheduled') return null;
  return <Alert role="note" banner={banner} type="info" showIcon title={state === 'showing' ? t.running : t.armed} />;
}
