import type { ReactNode } from 'react';

interface PanelProps {
  title?: ReactNode;
  /** Controls at the start of the header. `extra` is at its end. */
  tools?: ReactNode;
  extra?: ReactNode;
  /** No padding, for a table or a list of rows. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, tools, extra, flush, children }: PanelProps): ReactNode {
  return (
    <section className="panel">
      {(title || tools || extra) && (
        <header>
          {title && <h2>{title}</h2>}
          {tools && <div className="toolbar">{tools}</div>}
          {extra && <div className="toolbar">{extra}</div>}
        </header>
      )}
      <div className={flush ? undefined : 'panel-padding'}>{children}</div>
    </section>
  );
}
