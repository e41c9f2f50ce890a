import type { ReactNode } from 'react';
import './page.css';
import './rows.css';

interface PageFrameProps {
  /** A panel at the left, as high as the window, for a tree. */
  aside?: ReactNode;
  children: ReactNode;
}

interface PageBodyProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function PageFrame({ aside, children }: PageFrameProps): ReactNode {
  return (
    <div className="page">
      {aside && <aside className="page-aside">{aside}</aside>}
      {children}
    </div>
  );
}

export function PageBody({ title, description, actions, children }: PageBodyProps): ReactNode {
  return (
    <div className="page-body">
      <title>{`${title} · Taotao`}</title>
      <header className="page-header">
        <div>
          <h1>{title}</h1>
          {description && <div className="muted">{description}</div>}
        </div>
        <div className="toolbar">{actions}</div>
      </header>
      {children}
    </div>
  );
}

export function Page({ aside, ...body }: PageFrameProps & PageBodyProps): ReactNode {
  return (
    <PageFrame aside={aside}>
      <PageBody {...body} />
    </PageFrame>
  );
}
