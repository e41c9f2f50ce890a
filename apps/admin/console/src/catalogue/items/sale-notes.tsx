import type { ItemSale } from '@taotao/admin-api';
import { isVisibleAt, priceAt } from '@taotao/common';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pricesOf } from '../../entities/campaign-link.tsx';
import { showPrice } from '../../entities/price.tsx';
import { commonMessages } from '../../i18n/common-messages.ts';
import { defineMessages, useMessages } from '../../i18n/messages.ts';
import { StateBadge, type Tone } from '../../page/state-badge.tsx';
import { describeWindow } from '../../time/time-text.tsx';
import { useNow, useShopTime } from '../../time/use-shop-time.ts';

const messages = defineMessages({
  running: ['Sale now', '活动中'],
  coming: ['Sale coming', '活动待开始'],
  beaten: ['A lower price wins', '有更低的活动价'],
  idle: ['Not below the list price', '不低于原价，不生效'],
});

/** In the order in which they matter. */
const TONES = { running: 'good', coming: 'waiting', beaten: 'neutral', idle: 'warning' } satisfies Record<string, Tone>;
type SaleState = keyof typeof TONES;

interface SaleNotesProps {
  listPrice: number;
  sales: ItemSale[];
  /** How many to list, if not all. */
  most?: number;
}

/** An item's running and coming sales, each with a link to its price in its campaign. */
export function SaleNotes({ listPrice, sales, most }: SaleNotesProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const now = useNow();

  function stateOf(sale: ItemSale): SaleState {
    if (sale.price >= listPrice) return 'idle';
    if (!isVisibleAt(sale, now)) return 'coming';
    return sale.price === priceAt(listPrice, sales, now).price ? 'running' : 'beaten';
  }

  const rank = (sale: ItemSale): number => Object.keys(TONES).indexOf(stateOf(sale));
  const ahead = sales.filter(({ endAt }) => (endAt ?? Infinity) > now).sort((a, b) => rank(a) - rank(b));
  const listed = ahead.slice(0, most);
  return (
    <div className="sale-notes">
      {listed.map((sale) => (
        <div key={sale.campaignId}>
          <StateBadge tone={TONES[stateOf(sale)]}>{t[stateOf(sale)]}</StateBadge>
          {showPrice(sale.price)}
          <Link to={pricesOf(sale.campaignId, { search: String(sale.itemId) })}>{sale.name}</Link>
          <span className="muted">{describeWindow(sale, time)}</span>
        </div>
      ))}
      {ahead.length > listed.length && <span className="muted">{common.andMore(ahead.length - listed.length)}</span>}
    </div>
  );
}
