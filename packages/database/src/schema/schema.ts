import type { Tables } from '../tables.ts';
import type { ColumnSpec, TableSpec } from './table-spec.ts';

/** Raise this with every change below, so that services refuse a database that `migrate` has not seen since. */
export const SCHEMA_VERSION = 1;

/** What rest's account needs `SELECT` on. */
export const REST_TABLES = [
  'tb_content',
  'tb_item',
  'tb_item_cat',
  'tb_item_desc',
  'tb_item_param_item',
  'tb_area',
  'tt_shop',
] as const satisfies (keyof Tables)[];

export const ITEMS_BY_CATEGORY = 'tt_by_category';
export const ITEMS_BY_STATUS = 'tt_by_status';
export const ITEM_SAMPLE = 'tt_sample';
export const ITEMS_PER_SAMPLE = 2048;

const serial: ColumnSpec = { type: 'bigint', required: true, autoIncrement: true };
const bigint: ColumnSpec = { type: 'bigint' };
const datetime: ColumnSpec = { type: 'datetime' };
const text: ColumnSpec = { type: 'text' };
const varchar = (length: number): ColumnSpec => ({ type: `varchar(${length})` });
const required = (column: ColumnSpec): ColumnSpec => ({ ...column, required: true });
const exact = (length: number): ColumnSpec => ({ ...varchar(length), required: true, exact: true });
const counter = (initial: number): ColumnSpec => ({ type: 'int', required: true, default: String(initial) });
const flag: ColumnSpec = { type: 'tinyint(1)', required: true, default: '0' };
const role: ColumnSpec = { type: "enum('viewer','editor','admin')", required: true };
const version = counter(1);
const times = { created: datetime, updated: datetime };

const category: TableSpec<keyof Tables['tb_item_cat']> = {
  key: 'id',
  columns: {
    id: serial,
    parent_id: bigint,
    name: varchar(50),
    status: { type: 'int', default: '1' },
    sort_order: { type: 'int' },
    is_parent: { type: 'tinyint(1)', default: '1' },
    ...times,
    version,
  },
  indexes: [{ columns: ['parent_id', 'status'] }],
};

/** `migrate` brings a database to this. Columns that the original lacks are nullable or have a default. */
export const SCHEMA: { [Name in keyof Tables]: TableSpec<keyof Tables[Name] & string> } = {
  tb_content: {
    key: 'id',
    columns: {
      id: serial,
      category_id: required(bigint),
      title: varchar(200),
      sub_title: varchar(100),
      title_desc: varchar(500),
      url: varchar(500),
      pic: varchar(300),
      pic2: varchar(300),
      content: text,
      ...times,
      status: { type: "enum('draft','published')", required: true, default: "'published'" },
      start_at: bigint,
      end_at: bigint,
      sort_order: counter(0),
      campaign_id: bigint,
      version,
    },
    indexes: [{ columns: ['category_id', 'sort_order'] }, { columns: ['campaign_id'] }],
  },
  tb_content_category: category,
  tb_item: {
    key: 'id',
    columns: {
      id: required(bigint),
      title: required(varchar(100)),
      sell_point: varchar(500),
      price: required(bigint),
      num: { type: 'int', required: true },
      barcode: varchar(30),
      image: varchar(500),
      cid: required(bigint),
      status: { type: 'tinyint', required: true, default: '1' },
      ...times,
      version,
    },
    // Not a hash of the id, which in some copies is auto-increment and so closed to computed columns.
    computedFlags: { tt_sampled: `crc32(concat(title, price, cid)) % ${ITEMS_PER_SAMPLE} = 0` },
    indexes: [
      { name: ITEMS_BY_CATEGORY, columns: ['cid', 'status', 'id'] },
      { name: ITEMS_BY_STATUS, columns: ['status', 'id', 'cid'] },
      { name: ITEM_SAMPLE, columns: ['tt_sampled', 'cid', 'status'] },
    ],
  },
  tb_item_cat: category,
  tb_item_desc: {
    key: 'item_id',
    keyMayRepeat: true,
    columns: { item_id: required(bigint), item_desc: text, ...times },
  },
  tb_item_param: {
    key: 'id',
    columns: { id: serial, item_cat_id: bigint, param_data: text, ...times, version },
    indexes: [{ columns: ['item_cat_id'] }],
  },
  tb_item_param_item: {
    key: 'id',
    columns: { id: serial, item_id: bigint, param_data: text, ...times },
    indexes: [{ columns: ['item_id'] }],
  },
  tb_area: {
    key: 'area_id',
    columns: {
      area_id: { ...serial, type: 'int' },
      area_name: exact(200),
      priority: counter(0),
      create_time: datetime,
      last_edit_time: datetime,
      version,
    },
    indexes: [{ columns: ['area_name'], unique: true }],
  },
  tt_shop: {
    key: 'id',
    columns: { id: { type: 'int', required: true }, cache_id: exact(32), schema_version: counter(0) },
  },
  tt_lock: { key: 'name', columns: { name: exact(64) } },
  tt_outbox: {
    key: 'id',
    columns: {
      id: serial,
      prefixes: { type: 'mediumtext', required: true },
      request_id: required(varchar(200)),
      created_at: required(bigint),
    },
  },
  tt_change: {
    key: 'id',
    columns: {
      id: serial,
      actor: required(varchar(200)),
      action: required(varchar(100)),
      note: text,
      row_count: { type: 'int', required: true },
      created_at: required(bigint),
    },
    indexes: [{ columns: ['actor'] }],
  },
  tt_revision: {
    key: 'id',
    columns: {
      id: serial,
      change_id: required(bigint),
      entity: exact(32),
      entity_id: required(bigint),
      before_json: { type: 'longtext' },
      after_json: { type: 'longtext' },
    },
    indexes: [{ columns: ['entity', 'entity_id'] }, { columns: ['change_id'] }],
  },
  tt_campaign: {
    key: 'id',
    columns: {
      id: serial,
      name: required(varchar(200)),
      start_at: bigint,
      end_at: bigint,
      armed: flag,
      created_at: required(bigint),
      updated_at: required(bigint),
      version,
    },
  },
  tt_operator: {
    key: 'id',
    columns: {
      id: serial,
      username: exact(100),
      password_hash: exact(255),
      role,
      disabled: flag,
      created_at: required(bigint),
    },
    indexes: [{ columns: ['username'], unique: true }],
  },
  tt_sign_in: {
    key: 'token_hash',
    columns: { token_hash: exact(64), operator_id: required(bigint), expires_at: required(bigint) },
    indexes: [{ columns: ['operator_id'] }, { columns: ['expires_at'] }],
  },
  tt_api_token: {
    key: 'id',
    columns: { id: serial, name: required(varchar(200)), token_hash: exact(64), role, created_at: required(bigint) },
    indexes: [{ columns: ['token_hash'], unique: true }],
  },
};
