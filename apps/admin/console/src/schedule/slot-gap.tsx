import type { Gap } from '@taotao/admin-api';
import { contentCategory } from '@taotao/model';
import type { ReactNode } from 'react';
import { CategoryName } from '../entities/category-name.tsx';
import { defineMessages, translate } from '../i18n/messages.ts';
import type { ShopTime } from '../time/shop-time.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';

const messages = defineMessages({
  fromNowOn: ['From now on', '从现在起'],
  nowUntil: [(time: string) => `Now → ${time}`, (time: string) => `现在 → ${time}`],
});

export function describeGap({ from, until }: Gap, time: ShopTime): string {
  const t = translate(messages);
  if (from > time.now()) return describeWindow({ startAt: from, endAt: until }, time);
  return until === null ? t.fromNowOn : t.nowUntil(time.format(until));
}

export function SlotGap({ categoryId, ...gap }: Gap & { categoryId: number }): ReactNode {
  const time = useShopTime();
  return (
    <>
      <strong>
        <CategoryName model={contentCategory} id={categoryId} />
      </strong>{' '}
      · {describeGap(gap, time)}
    </>
  );
}
