import type { IncomingHttpHeaders } from 'node:http';
import type { SyncFault } from '@taotao/admin-api';
import { CacheStats, ItemTotals, JsonUtils, SERVER_HEADER, type SyncRequest, TaotaoResult } from '@taotao/common';
import { cachePrefix, rootOf } from '@taotao/model';
import Type, { type Static, type TSchema } from 'typebox';
import { Pool } from 'undici';
import type { AdminSettings } from '../../settings.ts';

/** Longer than rest's own limit for a query, so that a slow read gets rest's answer rather than ours. */
const READ_TIMEOUT_MS = 6000;
/** admin can count by itself, so it does not wait long. */
const TOTALS_TIMEOUT_MS = 2000;
const ANNOUNCE_TIMEOUT_MS = 500;
const EDGE_TTL_HEADER = 'taotao-edge-ttl';
/** Shared caches count in whole seconds. */
const EDGE_ROUNDING_SECONDS = 1;

export class RestError extends Error {
  readonly fault: SyncFault;

  constructor(fault: SyncFault, cause: unknown) {
    super(fault, { cause });
    this.fault = fault;
  }
}

export interface RestReply {
  status: number;
  body: string;
  headers: IncomingHttpHeaders;
}

/** Paths are relative to `REST_BASE_URL`. Each call has a time limit, and fails with a `RestError`. */
export interface RestClient {
  /** Resolves once no read can give what was cached under these prefixes. What rest refuses is sent again, wider. */
  sync(prefixes: string[], requestId: string, serverId?: string): Promise<void>;
  /** Says that this MySQL server takes writes. */
  announcePrimary(serverId: string): Promise<unknown>;
  /** For `due:` prefixes, which invalidate nothing. A rest that refuses them has no change stream to tell. */
  announce(prefixes: string[]): Promise<void>;
  /** How long a CDN may still give an older value after a sync, by rest's last answer. Undefined if none keeps any. */
  readonly everywhereInSeconds: number | undefined;
  stats(): Promise<CacheStats>;
  itemTotals(): Promise<ItemTotals>;
  /** A read as any shopper could make it, without the token. */
  readPublic(path: string): Promise<RestReply>;
  close(): Promise<void>;
}

/** A proxy in front of rest answers 502, 504, or a 503 that is not our envelope, while no rest is up. */
function faultOf({ status, body }: RestReply): SyncFault {
  if (status === 401 || status === 403) return 'token-refused';
  if (status === 503 && body.startsWith('{"status":503')) return 'redis-down';
  return status >= 502 && status <= 504 ? 'rest-unreachable' : 'rest-error';
}

/** What to send after a refusal: each root's prefixes apart, then the refused root, then everything. */
function retriesOf(refused: string[]): string[][] {
  const roots = [...new Set(refused.map(rootOf))];
  if (roots.length > 1) return roots.map((root) => refused.filter((prefix) => rootOf(prefix) === root));
  return [refused.some((prefix) => prefix.includes(':')) ? roots : [cachePrefix.everything]];
}

export function createRestClient(
  settings: Pick<AdminSettings, 'REST_BASE_URL' | 'SYNC_TOKEN' | 'SYNC_TIMEOUT_MS'>,
): RestClient {
  const { origin, pathname } = new URL(settings.REST_BASE_URL);
  const basePath = pathname.replace(/\/+$/, '');
  const pool = new Pool(origin, { connectTimeout: settings.SYNC_TIMEOUT_MS });
  const authorization = `Bearer ${settings.SYNC_TOKEN}`;

  async function call(path: string, timeoutMs: number, headers = {}, body?: string): Promise<RestReply> {
    try {
      const method = body === undefined ? 'GET' : 'POST';
      const reply = await pool.request({
        method,
        path: basePath + path,
        headers,
        body,
        signal: AbortSignal.timeout(timeoutMs),
      });
      return { status: reply.statusCode, body: await reply.body.text(), headers: reply.headers };
    } catch (error) {
      throw new RestError('rest-unreachable', error);
    }
  }

  /** Checks the envelope too: some other server's 200 must not pass for a sync. */
  function dataOf<Data extends TSchema>(reply: RestReply, schema: Data): Static<Data> {
    if (reply.status !== 200) throw new RestError(faultOf(reply), new Error(`HTTP ${reply.status}`));
    try {
      return TaotaoResult.parse(reply.body, schema).data;
    } catch (error) {
      throw new RestError('rest-error', error);
    }
  }

  let everywhereInSeconds: number | undefined;

  /** Gives false if rest refuses the prefixes, unless they are everything. */
  async function offer(prefixes: string[], requestId: string, serverId?: string): Promise<boolean> {
    const headers = {
      authorization,
      'content-type': 'application/json',
      'x-request-id': requestId,
      [SERVER_HEADER]: serverId,
    };
    const body = JsonUtils.objectToJson({ prefixes } satisfies SyncRequest);
    const reply = await call('/cache/sync', settings.SYNC_TIMEOUT_MS, headers, body);
    const isRefused = reply.status === 400 || reply.status === 413;
    if (isRefused && !prefixes.includes(cachePrefix.everything)) return false;
    dataOf(reply, Type.Unknown());
    const edgeTtl = Math.ceil(Number(reply.headers[EDGE_TTL_HEADER]));
    everywhereInSeconds = edgeTtl > 0 ? edgeTtl + EDGE_ROUNDING_SECONDS : undefined;
    return true;
  }

  async function sync(prefixes: string[], requestId: string, serverId?: string): Promise<void> {
    if (await offer(prefixes, requestId, serverId)) return;
    await Promise.all(retriesOf(prefixes).map((retry) => sync(retry, requestId, serverId)));
  }

  return {
    sync,
    announcePrimary: (serverId) => call(`/cache/primary/${serverId}`, ANNOUNCE_TIMEOUT_MS, { authorization }, ''),
    announce: async (prefixes) => void (await offer(prefixes, 'schedule')),
    get everywhereInSeconds() {
      return everywhereInSeconds;
    },
    stats: async () => dataOf(await call('/cache/stats', READ_TIMEOUT_MS, { authorization }), CacheStats),
    itemTotals: async () => dataOf(await call('/cache/item-totals', TOTALS_TIMEOUT_MS, { authorization }), ItemTotals),
    readPublic: (path) => call(path, READ_TIMEOUT_MS),
    close: () => pool.close(),
  };
}
