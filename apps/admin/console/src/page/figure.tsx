import type { ReactNode } from 'react';
import type { Tone } from './state-badge.tsx';

interface FigureProps {
  label: string;
  note?: ReactNode;
  tone?: Tone;
  children: ReactNode;
}

/** One tile in a `<dl className="figures">`. */
export function Figure({ label, note, tone, children }: FigureProps): ReactNode {
  return (
    <div className="panel">
      <dt className="muted">{label}</dt>
      <dd className={tone ? `figure-value tone-${tone}` : 'figure-value'}>{children}</dd>
      {note && <dd className="muted">{note}</dd>}
    </div>
  );
}
