import { cacheApi, type PendingChanges } from '@taotao/admin-api';
import { cachePrefix } from '@taotao/model';
import { readBinlogStatus } from '../engine/binlog/binlog-status.ts';
import { oldestEntries, outboxDepth, parsePrefixes } from '../engine/outbox/outbox-queries.ts';
import { type Api, dataRoute, writeRoute } from '../engine/routes/route.ts';

const PENDING_ROWS_SHOWN = 50;

async function readPending({ db, outbox, rest }: Api): Promise<PendingChanges> {
  const rows = await oldestEntries(db, PENDING_ROWS_SHOWN);
  const count = rows.length < PENDING_ROWS_SHOWN ? rows.length : (await outboxDepth(db)).count;
  const [oldest] = rows;
  return {
    count,
    oldestId: oldest?.id ?? null,
    since: oldest?.createdAt ?? null,
    cause: oldest ? outbox.fault : null,
    now: Date.now(),
    rows: rows.map((entry) => ({ ...entry, prefixes: parsePrefixes(entry.prefixes) })),
    everywhereInSeconds: rest.everywhereInSeconds,
  };
}

export function cacheRoutes(api: Api): void {
  dataRoute(api, cacheApi.stats, () => api.rest.stats());
  dataRoute(api, cacheApi.pending, () => readPending(api));
  dataRoute(api, cacheApi.binlog, () => readBinlogStatus(api.db, api.following));
  dataRoute(api, cacheApi.edge, async () => {
    // rest tells it in the answer to a sync, and this process may not have made one yet.
    await api.rest.sync([], 'edge');
    return { everywhereInSeconds: api.rest.everywhereInSeconds };
  });
  dataRoute(api, cacheApi.webhooks, () => api.webhooks.status());
  writeRoute(api, cacheApi.refresh, 'update', (change, { body: { categoryId } }) => {
    change.prefixes.add([categoryId === undefined ? cachePrefix.everything : cachePrefix.content(categoryId)]);
    return null;
  });
}
