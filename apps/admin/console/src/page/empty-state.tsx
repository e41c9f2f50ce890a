import { InboxOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  hint?: ReactNode;
  icon?: ReactNode;
  /** What the operator can do next. */
  children?: ReactNode;
}

export function EmptyState({ title, hint, icon = <InboxOutlined />, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <span className="empty-state-icon" aria-hidden>
        {icon}
      </span>
      <strong>{title}</strong>
      {hint && <span className="muted">{hint}</span>}
      {children && <div className="toolbar">{children}</div>}
    </div>
  );
}
