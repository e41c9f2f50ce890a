import { Id, Nullable } from '@taotao/common';
import { type Field, type Fields, fieldsWith, item, salePrice } from '@taotao/model';
import Type, { type Static } from 'typebox';
import { ChosenItems, ItemSelection } from './catalogue.ts';
import { IdParams, type Operation } from './operation.ts';
import { PriceWarning } from './price-warnings.ts';

export const MAX_IMPORT_ROWS = 100_000;
export const MAX_IMPORT_BYTES = 64 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;
/** A report counts all changes and errors, but lists only this many of each kind. */
export const MAX_LISTED = 200;

export const Language = Type.Enum(['zh', 'en']);
export type Language = Static<typeof Language>;

/** Not a field of the item: it tells the import what the row held when it was exported. */
const SNAPSHOT = {
  column: null,
  type: 'text',
  label: ['Export snapshot', '导出快照'],
  sheet: { width: 16 },
} as const satisfies Field;

const ITEM_FIELDS = { ...fieldsWith(item.fields, 'sheet'), snapshot: SNAPSHOT };
export type ItemColumn = keyof typeof ITEM_FIELDS;
/** In the order of an export. */
export const ITEM_COLUMNS = Object.keys(ITEM_FIELDS) as ItemColumn[];

/** A column of items that an import can write. */
export type FieldColumn = Exclude<ItemColumn, 'id' | 'version' | 'snapshot'>;
export const FIELD_COLUMNS = ITEM_COLUMNS.filter(
  (column) => !['id', 'version', 'snapshot'].includes(column),
) as FieldColumn[];

const YUAN = { column: null, type: 'price' } as const;
const SHARE = { column: null, type: 'text' } as const;

/** The ways to give a sale price. A bare "Price" is none of them, since it may be the list price. */
const OFFER_FIELDS = {
  salePrice: {
    ...YUAN,
    label: salePrice.fields.price.label,
    sheet: {
      label: ['Sale price (yuan)', '活动价（元）'],
      aliases: ['活动价格', '促销价', '促销价格', '优惠价', '折后价', '折扣价', '秒杀价', '特价', 'Promo price'],
    },
  },
  amountOff: { ...YUAN, label: ['Amount off', '立减'], sheet: { aliases: ['立减金额', '直降', '优惠金额'] } },
  discount: {
    ...SHARE,
    label: ['Discount', '折扣'],
    sheet: { aliases: ['折扣率', '活动折扣', '折扣%', 'Discount %'] },
  },
  tenthsPaid: { ...SHARE, label: ['Tenths paid', '折数'], sheet: { aliases: ['折扣（折）', '几折'] } },
  percentPaid: { ...SHARE, label: ['Percent paid', '实付比例'], sheet: { aliases: ['实付比例%'] } },
  percentOff: { ...SHARE, label: ['Percent off', '降价比例'], sheet: { aliases: ['降价比例%', '降幅', '降幅%'] } },
} as const satisfies Fields;
export type OfferColumn = keyof typeof OFFER_FIELDS;
export const OFFER_COLUMNS = Object.keys(OFFER_FIELDS) as OfferColumn[];

/** It is exported beside a sale price, and never read. */
const LIST_PRICE = { ...YUAN, label: ['List price (yuan)', '原价（元）'] } as const;

/** Every column of either kind of file. */
export const SHEET_FIELDS = { ...ITEM_FIELDS, ...OFFER_FIELDS, listPrice: LIST_PRICE };
export type Column = keyof typeof SHEET_FIELDS;

export function columnLabel(column: Column, language: Language): string {
  const { label, sheet }: Field = SHEET_FIELDS[column];
  return (sheet?.label ?? label)[language === 'en' ? 0 : 1];
}

const Column = Type.Unsafe<Column>(Type.Enum([...ITEM_COLUMNS, ...OFFER_COLUMNS]));

export const FileOptions = Type.Object({
  format: Type.Optional(Type.Enum(['csv', 'xlsx'], { default: 'csv' })),
  lang: Type.Optional(Type.Enum(Language.enum, { description: 'Labels in this language, in place of field names' })),
});
export type FileOptions = Static<typeof FileOptions>;

export const ExportOptions = Type.Object({
  ...FileOptions.properties,
  details: Type.Optional(Type.Integer({ minimum: 0, maximum: 1, description: '1 adds itemDesc and paramData' })),
});
export type ExportOptions = Static<typeof ExportOptions>;

export const Encoding = Type.Enum(['utf-8', 'gb18030'], { default: 'utf-8', description: 'Of a CSV file' });
export type Encoding = Static<typeof Encoding>;

const ProgressKey = Type.String({ pattern: '^[\\w-]{16,64}$', description: 'Random, chosen by the caller' });

export const ImportQuery = Type.Object(
  {
    dryRun: Type.Optional(Type.Enum(['1', 'true', '0', 'false'])),
    encoding: Type.Optional(Encoding),
    progress: Type.Optional(ProgressKey),
  },
  // A misspelt `dryRun` must not import for real.
  { additionalProperties: false },
);
export type ImportQuery = Static<typeof ImportQuery>;

export const ImportProgress = Type.Object({
  phase: Type.Enum(['reading', 'checking', 'saving']),
  done: Type.Integer({ description: 'Rows' }),
  total: Nullable(Type.Integer({ description: 'Not known while reading' })),
});
export type ImportProgress = Static<typeof ImportProgress>;

const IMPORT_ERROR_CODES = [
  // The whole file
  'not-utf-8',
  'not-gb18030',
  'utf-16',
  'old-or-locked-workbook',
  'other-format',
  'damaged-file',
  'unclosed-quote',
  'unpacked-too-large',
  'too-many-rows',
  'cell-too-long',
  'row-too-long',
  'too-many-columns',
  'no-header',
  'no-sale-header',
  'too-many-prices',
  'several-sheets',
  'duplicate-column',
  // One row
  'cell-without-column',
  'scientific-notation',
  'date-cell',
  'formula-error',
  'uncalculated-formula',
  'number-format',
  'merged-cell',
  'picture',
  'link-without-address',
  'not-a-whole-number',
  'not-a-price',
  'not-a-status',
  'unknown-id',
  'duplicate-id',
  'version-without-id',
  'wrong-snapshot',
  'required',
  'too-long',
  'out-of-range',
  'bad-category',
  'parent-category',
  'invalid',
  'conflict',
  'possible-conflict',
  // One row of sale prices
  'missing-id',
  'unknown-item',
  'deleted-item',
  'not-a-discount',
  'unclear-discount',
  'more-than-list-price',
  'prices-disagree',
] as const;
export type ImportErrorCode = (typeof IMPORT_ERROR_CODES)[number];

export const ImportError = Type.Object(
  {
    code: Type.Enum(IMPORT_ERROR_CODES),
    row: Nullable(Type.Integer({ description: 'As a spreadsheet numbers it' })),
    column: Nullable(Column),
    value: Nullable(Type.String({ description: 'The start of the cell' })),
    limit: Nullable(
      Type.Integer({
        description: 'By code: a limit, the first row with this id, the current version, or a price in fen',
      }),
    ),
    cause: Type.Optional(
      Type.Unsafe<{ code: string }>(
        Type.Object({}, { description: 'With `invalid`, the `data` of the refusal that the API gives for this value' }),
      ),
    ),
    message: Type.String({ description: 'In English' }),
  },
  { title: 'ImportError' },
);
export type ImportError = Static<typeof ImportError>;

const Value = Type.Union([Type.String(), Type.Integer(), Type.Null()], { description: 'A price is in fen' });

export const ImportChange = Type.Object({
  row: Type.Integer(),
  kind: Type.Enum(['create', 'update', 'conflict']),
  id: Nullable(Id),
  title: Type.String(),
  listPrice: Type.Optional(Type.Integer({ description: 'Beside a sale price' })),
  fields: Type.Array(Type.Object({ column: Column, before: Value, after: Value })),
});
export type ImportChange = Static<typeof ImportChange>;

export const ImportReport = Type.Object(
  {
    created: Type.Integer(),
    updated: Type.Integer(),
    unchanged: Type.Integer(),
    skipped: Type.Optional(Type.Integer({ description: 'Rows that give no sale price' })),
    warnings: Type.Optional(Type.Array(PriceWarning, { description: 'About the new and changed sale prices' })),
    changes: Type.Array(ImportChange),
    errorCount: Type.Integer(),
    conflictCount: Type.Integer({ description: 'How many of the errors are conflicts' }),
    errors: Type.Array(ImportError),
    ignoredColumns: Type.Array(Type.String()),
    changeId: Nullable(Type.Integer({ description: 'In the history, where the import can be undone' })),
  },
  { title: 'ImportReport' },
);
export type ImportReport = Static<typeof ImportReport>;

const importing = { query: ImportQuery, upload: true, data: ImportReport, saves: true } as const;

export const spreadsheetApi = {
  export: {
    route: 'GET /items/export',
    summary: 'Download the filtered items as CSV or XLSX',
    query: Type.Object({ ...ExportOptions.properties, ...ItemSelection.properties }),
  },
  exportChosen: {
    route: 'POST /items/export',
    summary: 'Download the items with these ids, or those of a filter but some. Changes nothing',
    role: 'viewer',
    query: ExportOptions,
    body: ChosenItems,
  },
  import: {
    ...importing,
    route: 'POST /items/import',
    summary: 'Create and update items from a CSV or XLSX file, all or nothing',
  },
  exportPrices: {
    route: 'GET /campaigns/:id/prices/export',
    summary: 'Download its sale prices as CSV or XLSX',
    params: IdParams,
    query: FileOptions,
  },
  importPrices: {
    ...importing,
    route: 'POST /campaigns/:id/prices/import',
    summary: 'Set sale prices from a CSV or XLSX file of prices, discounts or amounts off, all or nothing',
    params: IdParams,
  },
  progress: {
    route: 'GET /items/import/progress/:key',
    summary: 'How far the import with this key has come, be it of items or of sale prices',
    params: Type.Object({ key: ProgressKey }),
    data: Nullable(ImportProgress),
  },
} as const satisfies Record<string, Operation>;
