import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';

export function LoadingState(): ReactNode {
  return (
    <div className="loading-state" role="status" aria-label={useMessages(commonMessages).loading}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </div>
  );
}
