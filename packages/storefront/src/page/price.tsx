import type { ListedItem } from '@taotao/client';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isClockStopped, shopTime } from './live/shop-clock.ts';
import { text } from './text.ts';

const YUAN = new Intl.NumberFormat('zh-CN', { style: 'currency', currency: 'CNY' });
const MOMENT = new Intl.DateTimeFormat(text.language, { dateStyle: 'long', timeStyle: 'short' });
const DAY_SECONDS = 86_400;

const yuan = (fen: number): string => YUAN.format(fen / 100);

/** Renders again as each passes. Infinity if there is no end. */
function useSecondsUntil(end: number | null): number {
  const [, setTicks] = useState(0);
  const leftMs = (end ?? Number.POSITIVE_INFINITY) - shopTime();
  useEffect(() => {
    if (!end || leftMs <= 0 || isClockStopped) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), leftMs % 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

/** A screen reader is given the end itself, which does not change under it every second. */
function TimeLeft({ end, seconds }: { end: number; seconds: number }): VNode {
  const clock = new Date(1000 * (seconds % DAY_SECONDS)).toISOString().slice(11, 19);
  return (
    <span class="time-left">
      <span aria-hidden="true">{text.timeLeft(Math.floor(seconds / DAY_SECONDS), clock)}</span>
      <span class="unseen">{text.saleEnds(MOMENT.format(end))}</span>
    </span>
  );
}

export function Price({ item: { price, listPrice, saleEndsAt } }: { item: ListedItem }): VNode {
  const seconds = useSecondsUntil(saleEndsAt);
  // Even a page that hears of no change must not go on offering a sale that is over.
  if (seconds <= 0) return <strong class="price">{yuan(listPrice)}</strong>;
  return (
    <>
      <strong class="price">{yuan(price)}</strong>
      {price < listPrice && (
        <s class="list-price">
          <span class="unseen">{text.listPrice} </span>
          {yuan(listPrice)}
        </s>
      )}
      {saleEndsAt && <TimeLeft end={saleEndsAt} seconds={seconds} />}
    </>
  );
}
