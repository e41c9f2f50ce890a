import { declarationsOf, escapeLessThanSigns, HTML_ALLOW_LIST, isAllowedStyle, LAZY_SOURCES } from '@taotao/admin-api';

/** Tags that the visual editor writes in another way, to the same effect. */
const SYNONYMS: Record<string, string> = { strong: 'b', em: 'i', ins: 'u', strike: 's' };

/** Nothing in a template's content loads or runs. */
function parseInert(html: string): DocumentFragment {
  const template = document.createElement('template');
  template.innerHTML = escapeLessThanSigns(html);
  return template.content;
}

/** Each declaration as it was written, without spaces. */
function stylesOf(element: Element): string[] {
  return declarationsOf((element.getAttribute('style') ?? '').replace(/\s/g, '')).filter(Boolean);
}

/** What a piece of HTML is made of: each tag, attribute, class, style and comment, with how often it occurs. */
function inventoryOf(html: string): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (part: string): unknown => counts.set(part, (counts.get(part) ?? 0) + 1);
  const content = parseInert(html);
  for (const element of content.querySelectorAll('*')) {
    // A line break at the end of a block shows nothing, and the editor adds and removes those freely.
    if (element.localName !== 'br' || element.nextSibling)
      count(`<${SYNONYMS[element.localName] ?? element.localName}>`);
    for (const { name, value } of element.attributes) {
      if (name === 'class') for (const className of element.classList) count(`.${className}`);
      else if (name !== 'style') count(`${name}="${value}"`);
      else stylesOf(element).forEach(count);
    }
  }
  const comments = document.createTreeWalker(content, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) count('<!-- -->');
  return counts;
}

/** What admin's sanitiser removes from this HTML if it is saved with a change. */
export function unsavableMarkup(html: string): string[] {
  const parts = [...parseInert(html).querySelectorAll('*')].flatMap((element) => {
    const allowed = HTML_ALLOW_LIST[element.localName];
    if (!allowed) return [`<${element.localName}>`];
    const styles = stylesOf(element).filter((style) => !isAllowedStyle(style));
    return [
      ...element.getAttributeNames().filter((name) => !allowed.includes(name) && !LAZY_SOURCES.includes(name)),
      ...styles.map((style) => style.toLowerCase().replace(/:.*/s, '')),
    ];
  });
  return [...new Set(parts)];
}

/** The markup of `original` that `rewritten` no longer has. */
export function lostMarkup(original: string, rewritten: string): string[] {
  const kept = inventoryOf(rewritten);
  return [...inventoryOf(original)].filter(([part, count]) => count > (kept.get(part) ?? 0)).map(([part]) => part);
}
