const SCHEME = /^[a-z][a-z\d+.-]*:/i;
/** With the colon and slashes of a Chinese keyboard, or with one of them missed. */
const MISTYPED_SCHEME = /^(https?)(?:[:：][/／\\]{1,2}|[/／]{2})/i;
const FIRST_SEGMENT = /^((?:[a-z\d-]+\.)+(?:[a-z]{2,})|(?:\d{1,3}\.){3}\d{1,3})(:\d+|\/|[?#]|$)/i;
const SURELY_HOST = /^www\.|\.(?:com|cn|net|org|shop|top|vip|cc|co|io|me|hk|tw|\d+)$/i;
const PAGE_FILE = /\.(?:php|s?html?|jsp|aspx?|do|action)$/i;
const IMAGE_FILE = /\.(?:jpe?g|png|gif|webp|avif|svg|bmp)$/i;

/** `www.example.com/a` does, and a relative address such as `banner.png` or `index.php/a` does not. */
function startsWithHost(link: string): boolean {
  const [, name, next = ''] = FIRST_SEGMENT.exec(link) ?? [];
  return name !== undefined && (SURELY_HOST.test(name) || (/^[:/]/.test(next) && !PAGE_FILE.test(name)));
}

/** The address that a browser's address bar would make of it. In a page, one without a scheme is a path on the shop. */
export function completeLink(typed: string): string {
  const link = typed.replace(/\p{Cf}/gu, '').trim();
  return startsWithHost(link) ? `https://${link}` : link.replace(MISTYPED_SCHEME, '$1://');
}

/** A file on the operator's computer, or an address inside other words, as an app's Share button gives it. */
export function isDeadLink(link: string): boolean {
  return /^(?:file:|blob:|[a-z]:[\\/])/i.test(link) || (!SCHEME.test(link) && /^[^/?#]*:\/\//.test(link));
}

function continuesAddress(address: string, piece: string): boolean {
  if (/^[\s/]|^$/.test(piece) || SCHEME.test(completeLink(piece))) return false;
  return address.includes('?') ? !IMAGE_FILE.test(piece) : address.includes('/') && !IMAGE_FILE.test(address);
}

/**
 * The addresses in a list. Portals split the list at every comma, so one inside an address, as in
 * `a.png?x-oss-process=image/resize,w_800`, becomes `%2C`, which the image's server reads as the same.
 */
export function splitLinks(list: string | null | undefined): string[] {
  const links: string[] = [];
  for (const line of (list ?? '').split(/[\r\n]|[\s，；;、|](?=https?:\/\/)/i)) {
    let address = '';
    for (const piece of line.split(',')) {
      if (continuesAddress(address, piece)) {
        address += `%2C${piece}`;
      } else {
        links.push(address);
        address = piece.trim();
      }
    }
    links.push(address);
  }
  return links.map((link) => completeLink(link.replace(/[，；;、|]$/, ''))).filter(Boolean);
}

const IGNORED_BY_BROWSERS = /[\p{Cc}\p{Cf}\p{Z}]/gu;
const SCRIPT_SCHEME = /^(?:javascript|vbscript|livescript|data):/i;

/** A character reference before the first `/` or `?` could spell any scheme once the link is in a page. */
const DISGUISED_SCHEME = /^[^/?]*&(?:#|(?:tab|newline|colon|fjlig);)/i;

/** Other schemes stay allowed, since banners link into apps. */
export function isScriptLink(link: string): boolean {
  const bare = link.normalize('NFKC').replace(IGNORED_BY_BROWSERS, '');
  return SCRIPT_SCHEME.test(bare) || DISGUISED_SCHEME.test(bare);
}
