import type { ChangeSummary, UndoConflict } from '@taotao/admin/api';
import { App } from 'antd';
import { api } from '../api/api.ts';
import { ApiError } from '../api/api-error.ts';
import { useRollbackCheck } from '../content/use-rollback-check.ts';
import { useMessages } from '../i18n/messages.ts';
import { useConfirm } from '../page/use-confirm.ts';
import { useSave } from '../saving/use-save.ts';
import { fieldLabel } from './entity-view.ts';
import { viewOf } from './entity-views.ts';
import { messages } from './messages.ts';

const MOST_CONFLICTS_LISTED = 10;

/** Takes back a whole change after asking, and gives whether it did. Call it from an `AsyncButton`. */
export function useUndo(): (change: Pick<ChangeSummary, 'id' | 'rowCount'>) => Promise<boolean> {
  const t = useMessages(messages);
  const { modal } = App.useApp();
  const confirm = useConfirm();
  const { save } = useSave();
  const { mayUndo } = useRollbackCheck();

  function explainConflicts(conflicts: UndoConflict[]): void {
    const list = conflicts.slice(0, MOST_CONFLICTS_LISTED).map(({ entity, entityId, label, fields }) => (
      <li key={`${entity} ${entityId}`}>
        <strong>{label || `#${entityId}`}</strong> ·{' '}
        {fields.map((field) => fieldLabel(viewOf(entity), field)).join(', ') || t.deleted}
      </li>
    ));
    const content = (
      <>
        {t.editedSince}
        <ul className="plain-list">{list}</ul>
      </>
    );
    modal.warning({ title: t.undoRefused, content, width: 480 });
  }

  return async ({ id, rowCount }) => {
    if (!(await confirm({ title: t.undoQuestion, content: t.undoEffect(rowCount), okText: t.undo }))) return false;
    if (!(await mayUndo(id))) return false;
    try {
      await save(api.post(`/changes/${id}/undo`));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && Array.isArray(error.data))) throw error;
      explainConflicts(error.data);
      return false;
    }
  };
}
