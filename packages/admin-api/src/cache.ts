import { CacheStats, EpochMillis, Id, Nullable } from '@taotao/common';
import Type, { type Static } from 'typebox';
import { EverywhereInSeconds, Exact, type Operation } from './operation.ts';

export const SyncFault = Type.Enum(['rest-unreachable', 'token-refused', 'redis-down', 'rest-error']);
export type SyncFault = Static<typeof SyncFault>;

const Pending = Type.Object({
  id: Id,
  prefixes: Type.Array(Type.String()),
  requestId: Type.String(),
  createdAt: EpochMillis,
});

export const PendingChanges = Type.Object(
  {
    count: Type.Integer(),
    oldestId: Nullable(Id),
    since: Nullable(EpochMillis),
    cause: Nullable(SyncFault),
    now: EpochMillis,
    rows: Type.Array(Pending, { description: 'The oldest of them' }),
    everywhereInSeconds: EverywhereInSeconds,
  },
  { title: 'PendingChanges' },
);
export type PendingChanges = Static<typeof PendingChanges>;

export const BinlogStatus = Type.Object(
  {
    following: Type.Boolean({ description: 'Whether some admin process follows the binlog' }),
    behindMs: Nullable(Type.Integer({ description: 'rest has been told of every change older than this' })),
    missing: Type.Array(Type.String(), { description: 'The `GRANT` and the server settings that following needs' }),
  },
  { title: 'BinlogStatus' },
);
export type BinlogStatus = Static<typeof BinlogStatus>;

export const WebhookStatus = Type.Object(
  {
    name: Type.String({ description: 'Its place in `WEBHOOK_URLS`, and its origin' }),
    waitingMs: Nullable(Type.Integer({ description: 'The age of the oldest change that it has not accepted' })),
    deliveredAt: Nullable(EpochMillis),
    fault: Nullable(Type.String({ description: 'Why the last try failed, such as `HTTP 500` or `timeout`' })),
    failures: Type.Integer({ description: 'Failed tries since the last delivery' }),
  },
  { title: 'WebhookStatus' },
);
export type WebhookStatus = Static<typeof WebhookStatus>;

const categoryId = Type.Optional(Type.With(Id, { description: 'The slot to refresh. Without one, everything' }));

export const cacheApi = {
  stats: { route: 'GET /cache/stats', summary: 'The hit counts and Redis state of one rest', data: CacheStats },
  pending: { route: 'GET /cache/pending', summary: 'The saves that are not live yet, and why', data: PendingChanges },
  binlog: { route: 'GET /cache/binlog', summary: 'Whether changes made by SQL are followed', data: BinlogStatus },
  edge: {
    route: 'GET /cache/edge',
    summary: 'How soon a save reaches a CDN, if rest lets one keep reads',
    data: Type.Object({ everywhereInSeconds: EverywhereInSeconds }),
  },
  webhooks: {
    route: 'GET /cache/webhooks',
    summary: 'The state of each webhook receiver',
    data: Type.Array(WebhookStatus),
  },
  refresh: {
    route: 'POST /cache/refresh',
    summary: 'Have one slot, or everything, read from MySQL again',
    body: Exact({ categoryId }, { examples: [{ categoryId: 89 }] }),
    data: Type.Null(),
    saves: true,
  },
} as const satisfies Record<string, Operation>;
