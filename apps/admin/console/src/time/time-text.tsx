import type { TimeWindow } from '@taotao/common';
import type { ReactNode } from 'react';
import { translate } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import type { ShopTime } from './shop-time.ts';
import { useShopTime } from './use-shop-time.ts';

export function TimeText({ at }: { at: number | null }): ReactNode {
  const time = useShopTime();
  return at === null ? '—' : <time dateTime={new Date(at).toISOString()}>{time.format(at)}</time>;
}

export function describeWindow({ startAt, endAt }: TimeWindow, time: ShopTime): string {
  const t = translate(messages);
  if (startAt === null) return endAt === null ? t.always : t.until(time.format(endAt));
  return endAt === null ? t.from(time.format(startAt)) : `${time.format(startAt)} → ${time.format(endAt)}`;
}
