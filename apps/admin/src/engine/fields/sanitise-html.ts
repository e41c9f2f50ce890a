import {
  completeLink,
  declarationsOf,
  escapeLessThanSigns,
  HTML_ALLOW_LIST,
  isAllowedStyle,
  isScriptLink,
  LAZY_SOURCES,
} from '@taotao/admin-api';
import { decodeHTMLAttribute } from 'entities/decode';
import { defaultTreeAdapter, parseFragment, html as spec, type DefaultTreeAdapterTypes as Tree } from 'parse5';

const ALLOWED = new Map(Object.entries(HTML_ALLOW_LIST));
/** Browsers do not show what these hold. Any other tag that goes leaves its content. */
const UNSEEN = new Set('script style title desc metadata iframe noscript noembed noframes select xml'.split(' '));
const VOID = new Set(['area', 'br', 'col', 'hr', 'img', 'source', 'wbr']);
const LINK_ATTRIBUTES = new Set(['href', 'src', 'poster']);
const EMBEDDED_IMAGE = /^data:image\//i;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

// Parsing looks through all open tags at each new one, and copies unclosed formatting into each later paragraph.
const MAX_DEPTH = 200;
const MAX_TREE_SIZE = 1_000_000;
const NODE_SIZE = 50;
const MAX_PASSES = 4;

class TooComplexError extends Error {}

function parse(html: string): Tree.DocumentFragment {
  let depth = 0;
  let size = 0;
  function grow(by: number): void {
    size += by;
    if (size > MAX_TREE_SIZE || depth > MAX_DEPTH) throw new TooComplexError();
  }
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(tag, namespace, attributes) {
      grow(attributes.reduce((sum, { name, value }) => sum + name.length + value.length, NODE_SIZE));
      return defaultTreeAdapter.createElement(tag, namespace, attributes);
    },
    createCommentNode(text) {
      grow(NODE_SIZE);
      return defaultTreeAdapter.createCommentNode(text);
    },
    adoptAttributes() {},
    onItemPush: () => void depth++,
    onItemPop: () => void depth--,
  };
  // With `&` escaped, the tree holds text as it was spelt, so `A&B` and `&nbsp;` both come back unchanged.
  const source = escapeLessThanSigns(html.replaceAll('&', '&amp;'));
  return parseFragment(defaultTreeAdapter.createElement('div', spec.NS.HTML, []), source, { treeAdapter });
}

function escaped(text: string, signs: RegExp): string {
  return text.replace(signs, (sign) => ESCAPES[sign] ?? sign);
}

function cleanStyle(style: string): string {
  const kept = declarationsOf(style).filter((declaration) => declaration.trim() === '' || isAllowedStyle(declaration));
  return kept.join(';').trim();
}

/** Undefined if the attribute has to go. */
function cleanValue(tag: string, name: string, value: string): string | undefined {
  if (name === 'style') return cleanStyle(value) || undefined;
  if (!LINK_ATTRIBUTES.has(name) || (tag === 'img' && EMBEDDED_IMAGE.test(value))) return value;
  return isScriptLink(value) ? undefined : completeLink(value);
}

function writeAttributes({ tagName, attrs }: Tree.Element, allowed: string[]): string {
  const given = new Map(attrs.map(({ name, value }) => [name, decodeHTMLAttribute(value)]));
  const lazySource = LAZY_SOURCES.map((name) => given.get(name)).find(Boolean);
  if (lazySource) given.set('src', lazySource);
  const written = [...given].map(([name, value]) => {
    const clean = allowed.includes(name) ? cleanValue(tagName, name, value) : undefined;
    return clean === undefined ? '' : ` ${name}="${escaped(clean, /[&<>"]/g)}"`;
  });
  return written.join('');
}

/** Writes only allowed tags and escaped text, so the result is safe however the input was understood. */
function write(node: Tree.ChildNode): string {
  if (defaultTreeAdapter.isTextNode(node)) return escaped(node.value, /[<>]/g);
  if (!defaultTreeAdapter.isElementNode(node) || UNSEEN.has(node.tagName)) return '';
  const { tagName } = node;
  const content = node.childNodes.map(write).join('');
  const allowed = node.namespaceURI === spec.NS.HTML && ALLOWED.get(tagName);
  if (!allowed) return content;
  const start = `<${tagName}${writeAttributes(node, allowed)}>`;
  // Browsers skip the first line break in a `pre`.
  const lineBreak = tagName === 'pre' && content.startsWith('\n') ? '\n' : '';
  return VOID.has(tagName) ? start : `${start}${lineBreak}${content}</${tagName}>`;
}

/** Gives HTML that cleaning again would not change, or undefined if its tags are too many or nested too deeply. */
export function sanitiseHtml(html: string): string | undefined {
  // An unclosed title would take all the rest of the text with it.
  let current = /<\/title/i.test(html) ? html : html.replace(/<title>/gi, '');
  try {
    // Removing a tag can leave others nested in a way that browsers rearrange.
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const clean = parse(current).childNodes.map(write).join('');
      if (clean === current) return clean;
      current = clean;
    }
  } catch (error) {
    if (!(error instanceof TooComplexError)) throw error;
  }
  return undefined;
}
