import type { ColumnType, Generated, Kysely } from 'kysely';

/** A `DATETIME`. It is read as epoch milliseconds, and as null if it is NULL or a zero date. */
export type Timestamp = ColumnType<number | null, Date | null | undefined, Date | null>;

export type ContentStatus = 'draft' | 'published';

export interface ContentTable {
  id: Generated<number>;
  category_id: number;
  title: string | null;
  sub_title: string | null;
  title_desc: string | null;
  url: string | null;
  pic: string | null;
  pic2: string | null;
  content: string | null;
  created: Timestamp;
  updated: Timestamp;
  status: Generated<ContentStatus>;
  /** Epoch milliseconds, as is `end_at`. */
  start_at: number | null;
  end_at: number | null;
  sort_order: Generated<number>;
  /** A campaign writes its window and status into its entries, so readers need not know of it. */
  campaign_id: number | null;
  version: Generated<number>;
}

export interface CategoryTable {
  id: Generated<number>;
  /** 0 or NULL on a root. */
  parent_id: number | null;
  name: string | null;
  status: Generated<number | null>;
  sort_order: number | null;
  is_parent: Generated<number | null>;
  created: Timestamp;
  updated: Timestamp;
  version: Generated<number>;
}

export interface ItemTable {
  id: number;
  title: string;
  sell_point: string | null;
  price: number;
  num: number;
  barcode: string | null;
  image: string | null;
  cid: number;
  status: Generated<number>;
  created: Timestamp;
  updated: Timestamp;
  version: Generated<number>;
}

export interface ItemDescTable {
  item_id: number;
  item_desc: string | null;
  created: Timestamp;
  updated: Timestamp;
}

export interface ParamTemplateTable {
  id: Generated<number>;
  item_cat_id: number | null;
  param_data: string | null;
  created: Timestamp;
  updated: Timestamp;
  version: Generated<number>;
}

export interface ItemParamsTable {
  id: Generated<number>;
  item_id: number | null;
  param_data: string | null;
  created: Timestamp;
  updated: Timestamp;
}

export interface AreaTable {
  area_id: Generated<number>;
  area_name: string;
  priority: Generated<number>;
  create_time: Timestamp;
  last_edit_time: Timestamp;
  version: Generated<number>;
}

// Our own tables keep times as epoch milliseconds in BIGINT columns, which no time zone can shift.

/** One row. */
export interface ShopTable {
  id: number;
  /** Random, so that two shops on one Redis never share keys. */
  cache_id: string;
  schema_version: number;
}

/** Rows to lock with `FOR UPDATE` where writes must take turns. */
export interface LockTable {
  name: 'tb_content_category' | 'tb_item_cat';
}

export interface OutboxTable {
  id: Generated<number>;
  /** A JSON array of cache prefixes. */
  prefixes: string;
  request_id: string;
  created_at: number;
}

/** One save, by one actor. */
export interface ChangeTable {
  id: Generated<number>;
  actor: string;
  action: string;
  /** Free text that names the save, such as an imported file's name. */
  note: string | null;
  row_count: number;
  created_at: number;
}

/** What one change did to one row, as JSON text. A null side means that the row did not exist. */
export interface RevisionTable {
  id: Generated<number>;
  change_id: number;
  entity: string;
  entity_id: number;
  before_json: string | null;
  after_json: string | null;
}

export interface CampaignTable {
  id: Generated<number>;
  name: string;
  start_at: number | null;
  end_at: number | null;
  armed: Generated<number>;
  created_at: number;
  updated_at: number;
  version: Generated<number>;
}

export type Role = 'viewer' | 'editor' | 'admin';

export interface OperatorTable {
  id: Generated<number>;
  username: string;
  password_hash: string;
  role: Role;
  disabled: Generated<number>;
  created_at: number;
}

export interface SignInTable {
  /** SHA-256 in hex, as is an API token's. */
  token_hash: string;
  operator_id: number;
  expires_at: number;
}

export interface ApiTokenTable {
  id: Generated<number>;
  name: string;
  token_hash: string;
  role: Role;
  created_at: number;
}

export interface Tables {
  tb_content: ContentTable;
  tb_content_category: CategoryTable;
  tb_item: ItemTable;
  tb_item_cat: CategoryTable;
  tb_item_desc: ItemDescTable;
  tb_item_param: ParamTemplateTable;
  tb_item_param_item: ItemParamsTable;
  tb_area: AreaTable;
  tt_shop: ShopTable;
  tt_lock: LockTable;
  tt_outbox: OutboxTable;
  tt_change: ChangeTable;
  tt_revision: RevisionTable;
  tt_campaign: CampaignTable;
  tt_operator: OperatorTable;
  tt_sign_in: SignInTable;
  tt_api_token: ApiTokenTable;
}

export type Database = Kysely<Tables>;
