import { dryRunOf, historyApi, type RestoreDifference, type Revision } from '@taotao/admin-api';
import { type EntityModel, STATES } from '@taotao/model';
import { Alert, Button, Checkbox, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { call } from '../api/api.ts';
import { explainError } from '../api/explain-error.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { EffectList } from '../effects/effect-list.tsx';
import { MODELS } from '../entities/entity-view.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { useReturnFocus } from '../page/use-return-focus.ts';
import { useSave } from '../saving/use-save.ts';
import { FieldTable } from './difference-table.tsx';
import { messages, stateMessages } from './messages.ts';

type State = (typeof STATES)[number];

export interface RestorePlan {
  revision: Revision;
  side: 'before' | 'after';
  differences: RestoreDifference[];
}

/** Offers what a restore would keep as it is, and shows what shoppers would see of each choice. */
export function RestoreDialog({
  revision,
  side,
  differences,
  onClose,
}: RestorePlan & { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const states = useMessages(stateMessages);
  const { save } = useSave();
  useReturnFocus();
  const [include, setInclude] = useState<State[]>([]);
  const model: EntityModel = MODELS[revision.entity];
  const request = { params: { id: revision.id }, body: { side, include } };
  const dryRun = useApiQuery(dryRunOf(historyApi.restore), { ...request, keepPrevious: true });
  const isReady = dryRun.isSuccess && !dryRun.isFetching;
  const written = differences.filter(({ kept }) => !kept);
  const headings = { before: t.now, after: t.inVersion };
  const isIdle = written.length === 0 && include.length === 0;

  function choice(state: State): ReactNode {
    const own = differences.filter(({ kept }) => kept === state);
    const toggle = (on: boolean): void =>
      setInclude(STATES.filter((other) => (other === state ? on : include.includes(other))));
    return (
      own.length > 0 && (
        <section key={state}>
          <Checkbox checked={include.includes(state)} onChange={({ target }) => toggle(target.checked)}>
            {states[state]}
          </Checkbox>
          <FieldTable model={model} headings={headings} differences={own} />
        </section>
      )
    );
  }

  async function restore(): Promise<void> {
    await save(call(historyApi.restore, request));
    onClose();
  }

  const footer = (
    <div className="stack restore-outcome">
      {dryRun.error ? (
        <Alert type="error" showIcon title={explainError(dryRun.error, model)} />
      ) : (
        dryRun.data && <EffectList effects={dryRun.data} />
      )}
      <div className="toolbar toolbar-end">
        <Button onClick={onClose}>{common.cancel}</Button>
        <AsyncButton type="primary" disabled={isIdle || !isReady} onClick={restore}>
          {t.restore}
        </AsyncButton>
      </div>
    </div>
  );

  return (
    <Modal open title={t.restoreQuestion} width={620} footer={footer} onCancel={onClose}>
      <div className="stack restore-choices">
        <FieldTable model={model} headings={headings} differences={written} />
        <div>{written.length > 0 ? t.keptHint : t.onlyKeptHint}</div>
        {STATES.map(choice)}
      </div>
    </Modal>
  );
}
