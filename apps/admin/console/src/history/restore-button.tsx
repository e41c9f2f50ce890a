import type { Revision } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { api } from '../api/api.ts';
import { useRollbackCheck } from '../content/use-rollback-check.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { useSave } from '../saving/use-save.ts';
import { useCanEdit } from '../session/use-actor.ts';

interface RestoreButtonProps {
  revision: Revision;
  side: 'before' | 'after';
  children: string;
}

export function RestoreButton({ revision, side, children }: RestoreButtonProps): ReactNode {
  const { save } = useSave();
  const { mayRestore } = useRollbackCheck();
  if (!useCanEdit()) return null;

  async function restore(): Promise<void> {
    if (await mayRestore(revision, side)) await save(api.post(`/revisions/${revision.id}/restore`, { side }));
  }

  return (
    <AsyncButton size="small" onClick={restore}>
      {children}
    </AsyncButton>
  );
}
