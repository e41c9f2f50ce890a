import type { ReactNode } from 'react';

export type Tone = 'good' | 'waiting' | 'warning' | 'bad' | 'neutral';

export function StateBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`state-badge tone-${tone}`}>{children}</span>;
}
