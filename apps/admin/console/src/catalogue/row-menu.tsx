import { type ReactNode, useState } from 'react';
import { api } from '../api/api.ts';
import type { EntityView } from '../history/entity-view.ts';
import { HistoryDrawer } from '../history/history-drawer.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { type Action, ActionMenu } from '../page/action-menu.tsx';
import { useConfirm } from '../page/use-confirm.ts';
import { useSave } from '../saving/use-save.ts';
import { useCanEdit } from '../session/use-actor.ts';

interface RowMenuProps {
  view: EntityView;
  id: number;
  version: number;
  name: string;
  isDeleted?: boolean;
  /** Listed before History and Delete. */
  actions: (Action | false)[];
}

/** The menu of a row in any of the catalogue's tables. */
export function RowMenu({ view, id, version, name, isDeleted, actions }: RowMenuProps): ReactNode {
  const t = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const confirm = useConfirm();
  const { attempt } = useSave();
  const [showsHistory, setShowsHistory] = useState(false);

  async function remove(): Promise<void> {
    const question = { title: t.confirmDelete(name), content: t.restorable, okText: t.delete, danger: true };
    if (await confirm(question)) await attempt(api.delete(`${view.path}/${id}`, { version }));
  }

  return (
    <>
      <ActionMenu
        name={name}
        actions={[
          ...actions,
          { label: t.history, run: () => setShowsHistory(true) },
          canEdit && !isDeleted && { label: t.delete, danger: true, run: remove },
        ]}
      />
      {showsHistory && <HistoryDrawer view={view} id={id} name={name} onClose={() => setShowsHistory(false)} />}
    </>
  );
}
