import type { Timeline } from '@taotao/admin-api';
import { Button, Segmented } from 'antd';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { translate, useMessages } from '../i18n/messages.ts';
import { Panel } from '../page/panel.tsx';
import { ENTRY_STATES, stateOf, titleOf } from '../schedule/entry-state.tsx';
import { DAY, HOUR, type ShopTime } from '../time/shop-time.ts';
import { describeWindow } from '../time/time-text.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { coarsen, coverage } from './coverage.ts';
import { messages } from './messages.ts';
import './timeline.css';

const MOST_TICKS = 8;

/** Round hours or midnights of the shop's clock, clear of both ends of the span. */
function timelineTicks(from: number, until: number, time: ShopTime): { at: number; label: string }[] {
  const span = until - from;
  const step =
    [3 * HOUR, 6 * HOUR, 12 * HOUR].find((size) => span / size <= MOST_TICKS) ??
    Math.ceil(span / MOST_TICKS / DAY) * DAY;
  const dateFormat = span > 300 * DAY ? 'YYYY-MM' : 'MM-DD';
  const ticks = [];
  for (
    let clock = time.toWallClock(from).startOf('day');
    time.fromWallClock(clock) < until - span / 30;
    clock = clock.add(step)
  ) {
    const at = time.fromWallClock(clock);
    if (at > from + span / 14) ticks.push({ at, label: clock.format(clock.hour() === 0 ? dateFormat : 'HH:mm') });
  }
  return ticks;
}

const SPANS = { day: DAY, week: 7 * DAY, month: 30 * DAY };
const RANGES = ['day', 'week', 'month', 'everything'] as const;
const KINDS = ['gap', 'single', 'overlap'] as const;
const FIRST_BARS = 4;
const MORE_BARS = 200;

export function SlotTimeline({ timeline: { now, entries } }: { timeline: Timeline }): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const [range, setRange] = useState<(typeof RANGES)[number]>('everything');
  const [mostBars, setMostBars] = useState(FIRST_BARS);
  const lastBoundary = entries.reduce((last, entry) => Math.max(last, entry.endAt ?? entry.startAt ?? now), now);
  const span = range === 'everything' ? (lastBoundary - now) * 1.15 || SPANS.week : SPANS[range];
  const until = now + Math.max(span, DAY);

  const offset = (at: number): number => (100 * (Math.min(Math.max(at, now), until) - now)) / (until - now);
  const between = (start: number, end: number): CSSProperties => ({
    left: `${offset(start)}%`,
    width: `${offset(end) - offset(start)}%`,
  });
  const inRange = entries.filter(({ startAt, endAt }) => (startAt ?? now) < until && (endAt ?? until) > now);
  // An entry with no boundary ahead would be one more full-length bar, which tells nothing.
  const timed = inRange
    .filter(({ startAt, endAt }) => endAt !== null || (startAt ?? now) > now)
    .sort((a, b) => (a.startAt ?? 0) - (b.startAt ?? 0));
  const published = inRange.filter((entry) => entry.status === 'published');

  return (
    <Panel
      title={t.timeline}
      extra={
        <>
          {KINDS.map((kind) => (
            <span key={kind} className="timeline-key muted">
              <i className={`stretch-${kind}`} /> {t[kind]}
            </span>
          ))}
          <Segmented
            size="small"
            aria-label={t.range}
            value={range}
            options={RANGES.map((value) => ({ value, label: t[value] }))}
            onChange={setRange}
          />
        </>
      }
    >
      <div className="timeline">
        <div className="timeline-axis" aria-hidden>
          {[{ at: now, label: t.now }, ...timelineTicks(now, until, time)].map(({ at, label }) => (
            <span key={at} style={{ left: `${offset(at)}%` }}>
              {label}
            </span>
          ))}
        </div>
        <strong>{t.onShow}</strong>
        <div className="timeline-track">
          {coarsen(coverage(published, now, until), (until - now) / 200).map(({ from, until: end, count, varies }) => {
            const kind = KINDS[count] ?? 'overlap';
            const window = describeWindow({ startAt: from, endAt: end < until ? end : null }, time);
            const text = count === 0 ? t.gap : (varies ? t.upTo : t.entryCount)(count);
            return (
              <span
                key={from}
                role="img"
                className={`stretch-${kind}`}
                style={between(from, end)}
                title={`${text}: ${window}`}
              >
                {text}
              </span>
            );
          })}
        </div>
        {timed.slice(0, mostBars).map((entry) => {
          const state = stateOf(entry, now);
          return [
            <span key={entry.id} className="ellipsis">
              {titleOf(entry)}
            </span>,
            <div key={`bar ${entry.id}`} className="timeline-track timeline-bar">
              <span
                role="img"
                className={`tone-${ENTRY_STATES[state].tone}`}
                data-state={state}
                style={between(entry.startAt ?? now, entry.endAt ?? until)}
                title={`${translate(commonMessages)[state]}: ${describeWindow(entry, time)}`}
              />
            </div>,
          ];
        })}
      </div>
      {timed.length > mostBars && (
        <Button type="link" size="small" onClick={() => setMostBars(mostBars + MORE_BARS)}>
          {t.moreBars(timed.length - mostBars)}
        </Button>
      )}
    </Panel>
  );
}
