import type { CategoryNode, Timeline } from '@taotao/admin/api';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';
import { useMessages } from '../i18n/messages.ts';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { MINUTE } from '../time/shop-time.ts';
import { useShopTime } from '../time/use-shop-time.ts';
import { nameOf } from '../tree/use-categories.ts';
import { messages } from './messages.ts';
import { describeGap } from './slot-gap.tsx';
import { SlotTimeline } from './slot-timeline.tsx';

interface SlotOverviewProps {
  slot: CategoryNode;
  inside: CategoryNode[];
  /** The slot's entries. */
  children: ReactNode;
}

export function SlotOverview({ slot, inside, children }: SlotOverviewProps): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const query = useApiQuery<Timeline>(`/content-categories/${slot.id}/timeline`, {}, { refetchInterval: MINUTE });
  const gap = slot.count > 0 ? query.data?.gaps[0] : undefined;
  return (
    <>
      {gap && <Alert type="warning" showIcon title={t.emptySpan(describeGap(gap, time))} />}
      {inside.length > 0 && (
        <Panel title={t.slotsInside}>
          <div className="slot-cards">
            {inside.map((node) => (
              <Link key={node.id} to={`/content/${node.id}`}>
                <strong className="ellipsis">{nameOf(node)}</strong>
                <span className="muted">{t.entryCount(node.totalCount)}</span>
              </Link>
            ))}
          </div>
        </Panel>
      )}

      {slot.count > 0 && <QueryView query={query}>{(timeline) => <SlotTimeline timeline={timeline} />}</QueryView>}
      {(inside.length === 0 || slot.count > 0) && children}
    </>
  );
}
