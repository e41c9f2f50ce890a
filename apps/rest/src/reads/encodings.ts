import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

export type Compression = 'br' | 'gzip';

export interface Accepted {
  compression: Compression | undefined;
  /** False if the client refuses an uncompressed body. */
  identity: boolean;
}

/** The published types predate `preferred`, which settles ties between equal weights. */
interface PreferringNegotiator {
  encodings(available: string[], options: { preferred: string[] }): string[];
}

const BEST_FIRST = ['br', 'gzip', 'identity'];

// Browsers send a handful of different headers, so each is parsed once.
const parsedHeaders = new LRUCache<string, Accepted>({
  max: 64,
  memoMethod(header) {
    const negotiator = new Negotiator({ headers: { 'accept-encoding': header } }) as unknown as PreferringNegotiator;
    const accepted = negotiator.encodings(BEST_FIRST, { preferred: BEST_FIRST });
    const [best] = accepted;
    return {
      compression: best === 'br' || best === 'gzip' ? best : undefined,
      identity: accepted.includes('identity'),
    };
  },
});

export function parseAcceptEncoding(header: string): Accepted {
  return parsedHeaders.get(header) ?? parsedHeaders.memo(header);
}

const gzipAsync = promisify(gzip);
const brotliAsync = promisify(brotliCompress);

export async function compress(body: Buffer, compression: Compression): Promise<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_SIZE_HINT]: body.length };
  return compression === 'br' ? brotliAsync(body, { params }) : gzipAsync(body);
}
