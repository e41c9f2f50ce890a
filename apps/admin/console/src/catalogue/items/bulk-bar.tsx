import { type ItemSelection, itemApi, MAX_BULK_ITEMS } from '@taotao/admin-api';
import { type Item, ItemStatus } from '@taotao/model';
import type { ReactNode } from 'react';
import { call } from '../../api/api.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { AsyncButton } from '../../page/async-button.tsx';
import { TickBar } from '../../page/tick-bar.tsx';
import { useConfirm } from '../../page/use-confirm.ts';
import type { Ticks } from '../../page/use-ticks.ts';
import { useSave } from '../../saving/use-save.ts';
import { messages } from './messages.ts';

interface BulkBarProps {
  ticks: Ticks<Item, ItemSelection>;
  filter: ItemSelection;
}

export function BulkBar({ ticks, filter }: BulkBarProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const confirm = useConfirm();
  const { save } = useSave();
  const { count, isAll, which } = ticks;

  async function apply(label: string, status: number): Promise<void> {
    const danger = status === ItemStatus.deleted;
    const question = { title: t.confirmBulk(label, count), content: t.undoable, okText: label, danger };
    if ((danger || isAll) && !(await confirm(question))) return;
    // A ticked item that has left this tab meanwhile, as a deleted one has, is left alone.
    const body = { status, filter: { status: filter.status }, ...which };
    await save(call(itemApi.setStatus, { body }), ({ changed }) =>
      changed < count ? t.partlyChanged(changed, count) : undefined,
    );
    ticks.setAll(false);
  }

  const action = (label: string, status: number): ReactNode =>
    status !== filter.status && (
      <AsyncButton danger={status === ItemStatus.deleted} onClick={() => apply(label, status)}>
        {label}
      </AsyncButton>
    );

  return (
    <TickBar className="bulk-bar" ticks={ticks} most={MAX_BULK_ITEMS}>
      {action(t.putOnSale, ItemStatus.onSale)}
      {action(filter.status === ItemStatus.deleted ? t.restore : t.takeOffSale, ItemStatus.offSale)}
      {action(common.delete, ItemStatus.deleted)}
    </TickBar>
  );
}
