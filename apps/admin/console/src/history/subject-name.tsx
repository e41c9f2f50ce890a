import type { Revision } from '@taotao/admin-api';
import type { ReactNode } from 'react';
import { MODELS } from '../entities/entity-view.tsx';
import { say } from '../i18n/messages.ts';

export type Subject = Pick<Revision, 'entity' | 'entityId' | 'label'>;

export function nameOf({ label, entityId }: Subject): string {
  return label || `#${entityId}`;
}

/** With its kind, since a sale price is named after its item. */
export function SubjectName({ subject }: { subject: Subject }): ReactNode {
  return (
    <>
      <span className="muted">{say(MODELS[subject.entity].label)}</span> {nameOf(subject)}
    </>
  );
}
