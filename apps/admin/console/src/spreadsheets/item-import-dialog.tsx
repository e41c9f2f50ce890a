import { MAX_IMPORT_ROWS } from '@taotao/admin-api';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { ImportDialog } from './import-dialog.tsx';
import { messages } from './messages.ts';

export function ItemImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const rules = [t.ruleStart, t.ruleBlank, t.ruleCreate, t.ruleWhole(MAX_IMPORT_ROWS)];
  return <ImportDialog title={t.importItems} rules={rules} confirmText={t.confirmItems} onClose={onClose} />;
}
