import { Button } from 'antd';
import type { ReactNode } from 'react';
import { defineMessages, plural, useMessages } from '../i18n/messages.ts';
import type { Ticks } from './use-ticks.ts';

const goods = (count: number): string => `${count.toLocaleString('en')} 件商品`;

const messages = defineMessages({
  selected: [(count: number) => `${plural(count, 'item')} selected`, (count: number) => `已选 ${goods(count)}`],
  selectAll: [(count: number) => `Select all ${plural(count, 'item')}`, (count: number) => `选择全部 ${goods(count)}`],
  clear: ['Clear the selection', '取消选择'],
});

interface TickBarProps {
  ticks: Pick<Ticks<never, never>, 'count' | 'total' | 'setAll'>;
  /** “Select all” is offered up to this many. */
  most: number;
  className?: string;
  /** What can be done with the ticked items. */
  children: ReactNode;
}

export function TickBar({ ticks: { count, total, setAll }, most, className = '', children }: TickBarProps): ReactNode {
  const t = useMessages(messages);
  return (
    <div className={`toolbar ${className}`}>
      <strong role="status">{t.selected(count)}</strong>
      {count < total && total <= most && (
        <Button type="link" size="small" onClick={() => setAll(true)}>
          {t.selectAll(total)}
        </Button>
      )}
      {count > 0 && (
        <Button type="link" size="small" onClick={() => setAll(false)}>
          {t.clear}
        </Button>
      )}
      <span className="grow" />
      <div className="toolbar">{children}</div>
    </div>
  );
}
