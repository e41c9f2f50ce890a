import { hash } from 'node:crypto';
import {
  type ChosenItems,
  type ExportOptions,
  type ImportProgress,
  type ImportQuery,
  MAX_IMPORT_BYTES,
  spreadsheetApi,
} from '@taotao/admin-api';
import { type Campaign, campaign } from '@taotao/model';
import type { FastifyReply, FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { receiveFile } from '../../engine/routes/receive-file.ts';
import { type Api, dataRoute, originOf, route } from '../../engine/routes/route.ts';
import { findRow } from '../../engine/writes/find-row.ts';
import { recordItemExport, recordPriceExport } from '../audit/record-export.ts';
import { selectedIds } from '../items/item-queries.ts';
import type { Download } from './export-file.ts';
import { type Importer, importFile } from './import-file.ts';
import { exportItems, idsMatching } from './items/export-items.ts';
import { itemImporter } from './items/import-items.ts';
import { exportPrices, pricesToExport } from './sale-prices/export-prices.ts';
import { priceImporter } from './sale-prices/import-prices.ts';

const PROGRESS_KEPT_SECONDS = 60;

export function spreadsheetRoutes(api: Api): void {
  const { db, redis, logger, settings } = api;
  // Imports share one thread, so running two at once would only add up their memory and let them deadlock.
  const inTurn = pLimit(1);
  // Progress goes through Redis, since another admin process may be the one asked. An import never waits for it.
  const progressKeyOf = (key: string): string => `${settings.CACHE_KEY_PREFIX}:import:${key}`;

  async function receive(request: FastifyRequest & { query: ImportQuery }, importer: Importer): Promise<unknown> {
    const { dryRun, encoding = 'utf-8', progress: key } = request.query;
    const isDryRun = dryRun === '1' || dryRun === 'true';
    const file = await receiveFile(request, MAX_IMPORT_BYTES);
    const onProgress = (progress: ImportProgress): void => {
      if (key)
        redis.set(progressKeyOf(key), JSON.stringify(progress), { ttlSeconds: PROGRESS_KEPT_SECONDS }).catch(() => {});
    };
    const origin = await originOf(request, [encoding, hash('sha256', file.bytes)]);
    return inTurn(() => importFile(api, origin, importer, { file, encoding, isDryRun, onProgress }));
  }

  /** Record the export first, so that no file leaves without a record. */
  function send(reply: FastifyReply, { name, type, open }: Download): FastifyReply {
    const content = open();
    // Fastify cuts the connection then, so that half an export never passes for a whole one.
    content.on('error', (error) => logger.error({ err: error, requestId: reply.request.requestId }, 'export failed'));
    return reply.type(type).header('content-disposition', `attachment; filename="${name}"`).send(content);
  }

  async function sendItems(
    request: FastifyRequest & { query: ExportOptions },
    reply: FastifyReply,
    chosen: ChosenItems,
    ids: number[],
  ): Promise<FastifyReply> {
    const download = exportItems(db, ids, request.query);
    await recordItemExport(db, request, chosen, ids.length);
    return send(reply, download);
  }

  route(api, spreadsheetApi.export, async (request, reply) =>
    sendItems(request, reply, { filter: request.query }, await idsMatching(db, request.query)),
  );
  route(api, spreadsheetApi.exportChosen, async (request, reply) =>
    sendItems(request, reply, request.body, (await selectedIds(db, request.body)).reverse()),
  );
  route(api, spreadsheetApi.import, (request) => receive(request, itemImporter));

  route(api, spreadsheetApi.exportPrices, async (request, reply) => {
    const holder = await findRow<Campaign>(db, campaign, request.params.id);
    const prices = await pricesToExport(db, holder.id);
    await recordPriceExport(db, request, holder, prices.length);
    return send(reply, exportPrices(db, holder.id, prices, request.query));
  });
  route(api, spreadsheetApi.importPrices, (request) => receive(request, priceImporter(request.params.id)));

  dataRoute(api, spreadsheetApi.progress, async ({ params }) => {
    const json = await redis.get(progressKeyOf(params.key)).catch(() => null);
    return json === null ? null : JSON.parse(json);
  });
}
