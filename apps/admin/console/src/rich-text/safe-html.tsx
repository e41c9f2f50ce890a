import { type ReactNode, useCallback } from 'react';
import './rich-text.css';
import { sanitiseHtml } from './sanitise-html.ts';

export function SafeHtml({ html }: { html: string }): ReactNode {
  const fill = useCallback((element: HTMLElement | null) => element?.replaceChildren(sanitiseHtml(html)), [html]);
  return <div className="rich-text" ref={fill} />;
}
