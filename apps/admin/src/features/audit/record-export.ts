import type { AuditDetails, AuditKind, ChosenItems, ExportOptions, FileOptions } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import type { Campaign } from '@taotao/model';
import type { FastifyRequest } from 'fastify';
import { authorOf } from './authors.ts';
import { recordAudit } from './record-audit.ts';

/** A request may name 100,000. */
const MAX_RECORDED_IDS = 100;

async function recordDownload(
  db: Database,
  request: FastifyRequest & { query: FileOptions },
  kind: AuditKind,
  details: AuditDetails,
): Promise<void> {
  // A HEAD request gets no file.
  if (request.method === 'HEAD') return;
  await recordAudit(db, authorOf(request), kind, { ...details, format: request.query.format ?? 'csv' });
}

export function recordPriceExport(
  db: Database,
  request: FastifyRequest & { query: FileOptions },
  { id, name }: Campaign,
  itemCount: number,
): Promise<void> {
  return recordDownload(db, request, 'prices-exported', { campaignName: name, id, itemCount });
}

export function recordItemExport(
  db: Database,
  request: FastifyRequest & { query: ExportOptions },
  { ids, filter = {}, except }: ChosenItems,
  itemCount: number,
): Promise<void> {
  return recordDownload(db, request, 'items-exported', {
    itemCount,
    withDetails: request.query.details === 1,
    // By name, since a query string may hold anything else, even a secret.
    cid: filter.cid,
    status: filter.status,
    search: filter.search || undefined,
    ...(ids && { idCount: ids.length, ids: ids.slice(0, MAX_RECORDED_IDS) }),
    ...(except?.length && { exceptCount: except.length, except: except.slice(0, MAX_RECORDED_IDS) }),
  });
}
