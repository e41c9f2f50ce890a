import DOMPurify from 'dompurify';

/** Rows may hold anything. Besides script, this drops what could restyle the console or pose as one of its forms. */
export function sanitiseHtml(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ['style', 'form', 'input', 'button', 'select', 'textarea', 'dialog'],
    FORBID_ATTR: ['popover'],
    ADD_ATTR: ['target'],
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ? document.importNode(fragment, true) : new DocumentFragment();
}
