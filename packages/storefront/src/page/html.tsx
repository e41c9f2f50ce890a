import DOMPurify from 'dompurify';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hrefOf } from './routes.ts';

// admin cleans what it saves, but rows adopted from an older shop may hold anything.

const FORMATTING_ONLY = {
  USE_PROFILES: { html: true },
  FORBID_TAGS: ['style', 'form', 'input', 'button', 'select', 'textarea', 'dialog', 'audio', 'video'],
  FORBID_ATTR: ['class', 'id', 'popover'],
};

DOMPurify.addHook('uponSanitizeAttribute', (_element, attribute) => {
  if (attribute.attrName !== 'href') return;
  const href = hrefOf(attribute.attrValue);
  if (href) attribute.attrValue = href;
  else if (!/^(mailto|tel):/i.test(attribute.attrValue)) attribute.keepAttr = false;
});

export function Html({ html }: { html: string }): VNode {
  const clean = useMemo(() => DOMPurify.sanitize(html, FORMATTING_ONLY), [html]);
  return <div class="html" dangerouslySetInnerHTML={{ __html: clean }} />;
}

/** The words of some HTML, to be shown as text. */
export function textOf(html: string | null): string {
  if (!html || !/[<&]/.test(html)) return html ?? '';
  return DOMPurify.sanitize(html, { ALLOWED_TAGS: [], RETURN_DOM_FRAGMENT: true })?.textContent ?? '';
}
