import { WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { explainError } from '../api/explain-error.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { EmptyState } from './empty-state.tsx';

export function ErrorState({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  const t = useMessages(commonMessages);
  return (
    <div role="alert">
      <EmptyState icon={<WarningOutlined />} title={t.loadFailed} hint={explainError(error)}>
        <Button onClick={onRetry}>{t.retry}</Button>
      </EmptyState>
    </div>
  );
}
