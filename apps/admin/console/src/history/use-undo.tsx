import { type ChangeSummary, historyApi, type UndoConflict } from '@taotao/admin-api';
import { App } from 'antd';
import { read } from '../api/api.ts';
import { refusalOf } from '../api/api-error.ts';
import { explainRefusal } from '../api/explain-error.ts';
import { useCheckedSave } from '../effects/use-checked-save.tsx';
import { fieldLabel, MODELS } from '../entities/entity-view.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { translate, useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import { SubjectName } from './subject-name.tsx';
import { UndoPreview } from './undo-preview.tsx';

const MOST_CONFLICTS_LISTED = 10;
const MOST_ROWS_SHOWN = 10;

/** Takes back a whole change after asking, and gives whether it did. Call it from an `AsyncButton`. */
export function useUndo(): (change: Pick<ChangeSummary, 'id'>) => Promise<boolean> {
  const t = useMessages(messages);
  const { modal } = App.useApp();
  const checkedSave = useCheckedSave();

  function explainConflicts(conflicts: UndoConflict[]): void {
    const list = conflicts.slice(0, MOST_CONFLICTS_LISTED).map(({ entity, entityId, label, fields }) => (
      <li key={`${entity} ${entityId}`}>
        <strong>
          <SubjectName subject={{ entity, entityId, label }} />
        </strong>{' '}
        · {fields.map((field) => fieldLabel(MODELS[entity], field)).join(', ') || translate(commonMessages).deleted}
      </li>
    ));
    const content = (
      <>
        {explainRefusal('undo-conflict', null)}
        <ul className="plain-list">{list}</ul>
      </>
    );
    modal.warning({ title: t.undoRefused, content, width: 480 });
  }

  return async ({ id }) => {
    const revisions = await read(historyApi.revisions, { query: { changeId: id, rows: MOST_ROWS_SHOWN } });
    const content = <UndoPreview revisions={revisions} />;
    const question = { title: t.undoQuestion, content, okText: t.undo };
    try {
      return Boolean(await checkedSave(historyApi.undo, { params: { id } }, { question }));
    } catch (error) {
      const conflicts = refusalOf(error, 'undo-conflict');
      if (!conflicts) throw error;
      explainConflicts(conflicts);
      return false;
    }
  };
}
