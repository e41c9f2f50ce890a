import { type ImportChange, OFFER_COLUMNS } from '@taotao/admin-api';
import { type Campaign, campaign, MAX_SALE_PRICES } from '@taotao/model';
import { findRow } from '../../../engine/writes/find-row.ts';
import { readItemFacts } from '../../items/item-facts.ts';
import { type PriceOfItem, priceCountOf, priceOfItem, pricesOf } from '../../sale-prices/price-queries.ts';
import { priceWarnings } from '../../sale-prices/price-warnings.ts';
import { setSalePrices } from '../../sale-prices/set-sale-prices.ts';
import { headerRules } from '../header.ts';
import { UnreadableFile } from '../import-error.ts';
import type { Importer, ImportRun } from '../import-file.ts';
import { addRow } from '../import-report.ts';
import type { Table, TableRow } from '../read-table.ts';
import { numberIn, type RowCheck, refuseCell, refuseRepeat, refuseStray, valueIn } from '../row-check.ts';
import { planPrice } from './plan-price.ts';

const header = headerRules(['id', ...OFFER_COLUMNS], (named) => named.has('id') && named.size >= 2, 'no-sale-header');

export const priceImporter = (campaignId: number): Importer => ({
  header,
  vet,
  run: (run) => importPrices(run, campaignId),
});

const hasOffer = ({ cells }: TableRow): boolean => OFFER_COLUMNS.some((column) => column in cells);

function assertRoom(count: number): void {
  if (count > MAX_SALE_PRICES) throw new UnreadableFile('too-many-prices', { limit: MAX_SALE_PRICES });
}

/** Rows without a price do not count, so that a longer export of items can be filled in here and there. */
function vet(table: Table): void {
  let count = 0;
  for (const rows of table.batches()) count += rows.filter(hasOffer).length;
  assertRoom(count);
}

async function importPrices(run: ImportRun, campaignId: number): Promise<void> {
  const { db, batches, report, change } = run;
  // While the campaign is locked, nobody else changes its prices.
  const holder = await findRow<Campaign>(db, campaign, campaignId, change !== undefined);
  const priceCount = await priceCountOf(db, campaignId);
  const rowById = new Map<number, number>();
  const changed: PriceOfItem[] = [];
  report.skipped = 0;
  for (const batch of batches) {
    // A price may have slipped into a stray cell.
    const rows = batch.filter((row) => hasOffer(row) || row.stray !== undefined);
    report.skipped += batch.length - rows.length;
    const prices = await planBatch(run, campaignId, rows, rowById);
    assertRoom(priceCount + report.created);
    if (change && report.errorCount === 0 && prices.length > 0) await setSalePrices(change, campaignId, prices);
    changed.push(...prices);
  }
  report.warnings = await priceWarnings(db, holder, changed);
}

function idIn(check: RowCheck): number | undefined {
  if (refuseStray(check)) return undefined;
  return check.row.cells.id ? (valueIn(check, 'id') as number | undefined) : refuseCell(check, 'missing-id', 'id');
}

/** Adds the rows to the report, and gives the prices that are new or changed. */
async function planBatch(
  { db, report }: ImportRun,
  campaignId: number,
  rows: TableRow[],
  rowById: Map<number, number>,
): Promise<PriceOfItem[]> {
  const ids = rows.flatMap((row) => numberIn(row, 'id') ?? []);
  const items = await readItemFacts(db, ids);
  const stored = new Map((await pricesOf(db, campaignId, ids)).map(({ itemId, price }) => [itemId, price]));

  function planRow(check: RowCheck): PriceOfItem | undefined {
    const id = idIn(check);
    if (id === undefined) return undefined;
    refuseRepeat(check, id, rowById);
    const price = planPrice(check, items.get(id), stored.get(id));
    if (price === undefined || price === stored.get(id) || check.errors.length > 0) return undefined;
    return priceOfItem(id, price, items.get(id));
  }

  return rows.flatMap((row) => {
    const check: RowCheck = { row, errors: [] };
    const planned = planRow(check);
    addRow(report, check.errors, planned && describe(row, planned, stored.get(planned.itemId)));
    return planned ?? [];
  });
}

function describe(row: TableRow, { itemId, title, listPrice, price }: PriceOfItem, before?: number): ImportChange {
  return {
    row: row.number,
    kind: before === undefined ? 'create' : 'update',
    id: itemId,
    title: title ?? '',
    listPrice: listPrice ?? undefined,
    fields: [{ column: 'salePrice', before: before ?? null, after: price }],
  };
}
