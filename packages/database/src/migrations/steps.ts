import type { Tables } from '../tables.ts';
import type { FIRST_SCHEMA } from './first-schema.ts';
import type { Step } from './step.ts';
import { bigint, exact, flag, required, serial, text, varchar, version } from './table-spec.ts';

export const ITEMS_BY_PRICE = 'tt_by_price';
export const ITEMS_BY_CATEGORY_PRICE = 'tt_by_category_price';
export const SALES_BY_ITEM = 'tt_by_item';
export const SALES_BY_WINDOW = 'tt_by_window';

/** What came after schema 1, in order: the first entry makes schema 2. Only append, and never edit a released step. */
export const STEPS = [
  {
    table: 'tt_request',
    key: 'key_hash',
    columns: {
      key_hash: exact(64),
      request_hash: exact(64),
      answer: { type: 'longtext' },
      created_at: required(bigint),
    },
    indexes: [{ columns: ['created_at'] }],
  },
  {
    table: 'tt_shop',
    columns: {
      binlog_position: varchar(700),
      binlog_followed_at: { ...required(bigint), default: '0' },
      binlog_stored_at: { ...required(bigint), default: '0' },
    },
  },
  { table: 'tt_api_token', columns: { expires_at: bigint } },
  {
    table: 'tt_audit',
    key: 'id',
    columns: {
      id: serial,
      kind: exact(32),
      actor: { ...varchar(210), exact: true },
      token_id: bigint,
      address: varchar(255),
      details: required(text),
      created_at: required(bigint),
    },
    // Whichever MySQL chooses for a kind and an actor, the index alone gives a page's ids and the total.
    indexes: [
      { columns: ['created_at'] },
      { columns: ['kind', 'created_at', 'id', 'actor'] },
      { columns: ['actor', 'created_at', 'id', 'kind'] },
    ],
  },
  {
    table: 'tb_item',
    indexes: [
      { name: ITEMS_BY_PRICE, columns: ['status', 'price', 'id'] },
      { name: ITEMS_BY_CATEGORY_PRICE, columns: ['cid', 'status', 'price', 'id'] },
    ],
  },
  {
    table: 'tt_webhook',
    key: 'receiver',
    columns: {
      receiver: exact(64),
      message_id: varchar(64),
      message: text,
      message_since: bigint,
      waiting: text,
      waiting_since: bigint,
      next_try_at: { ...required(bigint), default: '0' },
      failures: { ...required(bigint), default: '0' },
      fault: varchar(100),
      delivered_at: bigint,
      version: { ...required(bigint), default: '0' },
    },
  },
  {
    table: 'tt_shop',
    columns: {
      schedule_announced_until: { ...required(bigint), default: '0' },
      schedule_claimed_at: { ...required(bigint), default: '0' },
    },
  },
  {
    table: 'tb_content',
    indexes: [{ columns: ['start_at', 'status', 'category_id'] }, { columns: ['end_at', 'status', 'category_id'] }],
  },
  { table: 'tb_content', columns: { item_id: bigint } },
  {
    table: 'tt_sale_price',
    key: 'id',
    columns: {
      id: serial,
      campaign_id: required(bigint),
      item_id: required(bigint),
      price: required(bigint),
      armed: flag,
      start_at: bigint,
      end_at: bigint,
      version,
    },
    indexes: [
      { columns: ['campaign_id', 'item_id'], unique: true },
      { name: SALES_BY_ITEM, columns: ['item_id'] },
      { name: SALES_BY_WINDOW, columns: ['armed', 'end_at', 'start_at', 'price', 'item_id'] },
    ],
  },
] as const satisfies Step[];

// The steps and `Tables` must name the same columns. Where they differ, tsc names the column on one of the last lines.

type Names<Table, Column> = `${Table & string}.${Column & string}`;
type First = typeof FIRST_SCHEMA;
type Later = (typeof STEPS)[number];
type AddedBy<S> = S extends { table: infer Table; columns: infer Columns } ? Names<Table, keyof Columns> : never;
type RenamedBy<S> = S extends { table: infer Table; rename: Record<string, infer To> } ? Names<Table, To> : never;
type RemovedBy<S> =
  | (S extends { table: infer Table; rename: infer Renames } ? Names<Table, keyof Renames> : never)
  | (S extends { table: infer Table; drop: readonly (infer Column)[] } ? Names<Table, Column> : never);

type InFirst = { [Table in keyof First]: Names<Table, keyof First[Table]['columns']> }[keyof First];
type InSteps = Exclude<InFirst | AddedBy<Later> | RenamedBy<Later>, RemovedBy<Later>>;
type InTables = { [Table in keyof Tables]: Names<Table, keyof Tables[Table]> }[keyof Tables];
type None<Column extends never> = Column;

export type ColumnsThatNoStepAdds = None<Exclude<InTables, InSteps>>;
export type ColumnsThatTablesLacks = None<Exclude<InSteps, InTables>>;
