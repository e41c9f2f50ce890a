import type { ReactNode } from 'react';
import './rich-text.css';
import { sanitiseHtml } from './sanitise-html.ts';

export function SafeHtml({ html }: { html: string }): ReactNode {
  return <div className="rich-text" ref={(element) => element?.replaceChildren(sanitiseHtml(html))} />;
}
