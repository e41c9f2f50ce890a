import type { Revision } from '@taotao/admin/api';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { DifferenceTable } from './difference-table.tsx';
import { viewOf } from './entity-views.ts';
import { HistoryDrawer } from './history-drawer.tsx';
import { messages } from './messages.ts';
import { RestoreButton } from './restore-button.tsx';
import { RevisionList } from './revision-list.tsx';

type Subject = Pick<Revision, 'entity' | 'entityId' | 'label'>;

function nameOf({ label, entityId }: Subject): string {
  return label || `#${entityId}`;
}

export function SubjectName({ subject }: { subject: Subject }): ReactNode {
  return (
    <>
      <span className="muted">{say(viewOf(subject.entity).name)}</span> {nameOf(subject)}
    </>
  );
}

/** What one change did to each of its rows. */
export function ChangeDetails({ changeId }: { changeId: number }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const [opened, setOpened] = useState<Subject>();
  return (
    <>
      <RevisionList filter={{ changeId }}>
        {(revision) => {
          const view = viewOf(revision.entity);
          const link = revision.kind !== 'deleted' && view.link?.(revision.entityId);
          return (
            <>
              <header className="toolbar">
                <strong className="grow">
                  <SubjectName subject={revision} />
                </strong>
                {link && (
                  <Button size="small" href={`#${link}`}>
                    {t.open}
                  </Button>
                )}
                <Button size="small" onClick={() => setOpened(revision)}>
                  {common.history}
                </Button>
                {revision.kind !== 'created' && (
                  <RestoreButton revision={revision} side="before">
                    {t.restoreBefore}
                  </RestoreButton>
                )}
              </header>
              <DifferenceTable view={view} revision={revision} />
            </>
          );
        }}
      </RevisionList>
      {opened && (
        <HistoryDrawer
          view={viewOf(opened.entity)}
          id={opened.entityId}
          name={nameOf(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
