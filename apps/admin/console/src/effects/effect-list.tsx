import type { Effect, Effects } from '@taotao/admin-api';
import type { EntityModel, Showing } from '@taotao/model';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { MODELS, showerOf } from '../entities/entity-view.tsx';
import { showPrice } from '../entities/price.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { describeGap, SlotGap } from '../schedule/slot-gap.tsx';
import type { ShopTime } from '../time/shop-time.ts';
import { useShopTime } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';
import { describePriceWarning, PriceExamples } from './price-warning.tsx';
import './effects.css';

export const EFFECT_KINDS = ['vanishing', 'appearing', 'moving'] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

function describeShowing(model: EntityModel, { place, startAt, endAt, price }: Showing, time: ShopTime): ReactNode {
  const [field] = Object.entries(model.fields).find(([, { state, type }]) => state === 'place' && type === 'id') ?? [];
  // A sale price's label names its campaign.
  const where =
    price === undefined ? field && place !== null && showerOf(model, field)?.(place as never) : showPrice(price);
  return (
    <>
      {where && <>{where} · </>}
      {describeGap({ from: startAt ?? 0, until: endAt }, time)}
    </>
  );
}

function EffectRow({ effect }: { effect: Effect }): ReactNode {
  const time = useShopTime();
  const t = useMessages(messages);
  const { entity, entityId, label, before, after } = effect;
  const model = MODELS[entity];
  const name = label || `${say(model.label)} #${entityId}`;
  const side = (showing: Showing | null, prefix: string): ReactNode =>
    showing && (
      <div>
        {before && after && `${prefix} `}
        {describeShowing(model, showing, time)}
      </div>
    );
  return (
    <li>
      <strong>{entity === 'sale-price' ? t.salePriceOf(name) : name}</strong>
      {side(before, t.before)}
      {side(after, t.after)}
    </li>
  );
}

/** What shoppers would see of a save. */
export function EffectList({ effects }: { effects: Effects }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const section = (
    kind: EffectKind | 'emptySlots' | 'strandedItems' | 'priceWarnings',
    rows: ReactNode[],
    total = rows.length,
  ): ReactNode =>
    total > 0 && (
      <Alert
        key={kind}
        role="group"
        aria-label={t[kind]}
        type={kind === 'emptySlots' ? 'error' : 'warning'}
        title={total > 1 ? `${t[kind]} (${total.toLocaleString('en')})` : t[kind]}
        description={
          <ul className="plain-list">
            {rows}
            {total > rows.length && <li>{common.andMore(total - rows.length)}</li>}
          </ul>
        }
      />
    );
  const gaps = effects.emptySlots.map((gap) => (
    <li key={`${gap.categoryId} ${gap.from}`}>
      <SlotGap {...gap} />
    </li>
  ));
  const stranded = effects.strandedItems.map(({ categoryId, label, count }) => (
    <li key={categoryId}>
      <strong>{label || `#${categoryId}`}</strong> · {t.stranded(count)}
    </li>
  ));
  const doubtful = (effects.priceWarnings ?? []).map((warning) => (
    <li key={JSON.stringify(warning)}>
      {describePriceWarning(warning)}
      <PriceExamples {...warning} />
    </li>
  ));
  const rowOf = (effect: Effect): ReactNode => (
    <EffectRow key={`${effect.entity} ${effect.entityId}`} effect={effect} />
  );
  return (
    <div className="effects">
      {section('emptySlots', gaps)}
      {section('priceWarnings', doubtful)}
      {section('strandedItems', stranded)}
      {EFFECT_KINDS.map((kind) => section(kind, effects[kind].rows.map(rowOf), effects[kind].total))}
    </div>
  );
}
