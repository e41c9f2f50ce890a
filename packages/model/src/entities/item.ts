import Type, { type Static } from 'typebox';
import { cachePrefix } from '../cache-prefixes.ts';
import { ETAG, ID, MAX_INT, MAX_TEXT_BYTES, STAMPS, VERSION } from '../common-fields.ts';
import { alters, alwaysIn, type Edit, type EntityModel, sidesOf, type TableModel } from '../entity-model.ts';
import { type Fields, fieldsWith, type RowOf } from '../field.ts';

export const ItemStatus = { onSale: 1, offSale: 2, deleted: 3 } as const;

/** What an item's `paramData` holds. */
const ItemParamGroups = Type.Array(
  Type.Object({ group: Type.String(), params: Type.Array(Type.Object({ k: Type.String(), v: Type.String() })) }),
);
export type ItemParamGroups = Static<typeof ItemParamGroups>;

/** The Java portal rejects unknown fields, so `/item/info` has exactly these, in this order. */
export const JAVA_ITEM_FIELDS = {
  id: {
    column: 'id',
    type: 'id',
    minimum: 1,
    maximum: Number.MAX_SAFE_INTEGER,
    public: true,
    label: ['Item ID', '商品ID'],
    sheet: { width: 18, aliases: ['编号', '商品编号'] },
  },
  title: {
    column: 'title',
    type: 'text',
    maxLength: 100,
    required: true,
    public: true,
    unescaped: true,
    label: ['Title', '商品标题'],
    sheet: { width: 60, aliases: ['标题', '商品名称', '名称'] },
  },
  sellPoint: {
    column: 'sell_point',
    type: 'html',
    maxLength: 500,
    nullable: true,
    public: true,
    label: ['Selling point', '卖点'],
    sheet: { width: 40, aliases: ['商品卖点'] },
  },
  price: {
    column: 'price',
    type: 'price',
    minimum: 0,
    maximum: Number.MAX_SAFE_INTEGER,
    required: true,
    public: true,
    label: ['Price', '价格'],
    sheet: { label: ['Price (yuan)', '价格（元）'], aliases: ['商品价格'] },
  },
  num: {
    column: 'num',
    type: 'integer',
    minimum: 0,
    maximum: MAX_INT,
    default: 0,
    state: 'stock',
    public: true,
    label: ['Stock', '库存'],
    description: 'Units in stock',
    sheet: { aliases: ['库存数量'] },
  },
  barcode: {
    column: 'barcode',
    type: 'text',
    maxLength: 30,
    nullable: true,
    public: true,
    label: ['Barcode', '条形码'],
    sheet: { width: 16, aliases: ['条码', '商品条形码'] },
  },
  image: {
    column: 'image',
    type: 'links',
    maxItems: 5,
    maxLength: 500,
    nullable: true,
    public: true,
    label: ['Images', '图片'],
    sheet: { width: 30, aliases: ['商品图片'] },
  },
  cid: {
    column: 'cid',
    type: 'id',
    state: 'place',
    required: true,
    public: true,
    label: ['Category', '类目'],
    sheet: { label: ['Category ID', '类目ID'], aliases: ['分类', '分类ID'] },
  },
  status: {
    column: 'status',
    type: 'integer',
    minimum: ItemStatus.onSale,
    maximum: ItemStatus.deleted,
    default: ItemStatus.onSale,
    state: 'status',
    public: true,
    label: ['Status', '状态'],
    description: '1 is on sale, 2 is off sale, 3 is deleted',
    sheet: { aliases: ['商品状态'] },
  },
  ...STAMPS,
} as const satisfies Fields;

const LONG_TEXT = { maxBytes: MAX_TEXT_BYTES, nullable: true } as const;
const DESCRIPTION = { ...LONG_TEXT, type: 'html', label: ['Description', '商品描述'] } as const;
const shape = { schema: ItemParamGroups, example: '[{"group":"g","params":[{"k":"a","v":"1"}]}]' };
const PARAMETERS = { ...LONG_TEXT, type: 'json', shape, unescaped: true, label: ['Parameters', '规格参数'] } as const;

const fields = {
  ...JAVA_ITEM_FIELDS,
  itemDesc: { ...DESCRIPTION, column: null, detail: true, sheet: { width: 40, aliases: ['描述'] } },
  paramData: { ...PARAMETERS, column: null, detail: true, sheet: { width: 40 } },
  version: { ...VERSION, sheet: {} },
  etag: ETAG,
} as const satisfies Fields;

export type Item = RowOf<typeof fields>;

export const PUBLIC_ITEM_FIELDS = fieldsWith(fields, 'public');

/** A list holds only ids, so only the fields that choose or order its items can change it. */
function listsChangedBy(edit: Edit<Item>): string[] {
  if (alters(edit, 'id', 'cid', 'status')) return sidesOf(edit).map(({ cid }) => cachePrefix.listsOf(cid));
  const { after } = edit;
  return alters(edit, 'price') && after?.status === ItemStatus.onSale ? [cachePrefix.priceOrderOf(after.cid)] : [];
}

export const item = {
  name: 'item',
  plural: 'items',
  label: ['Item', '商品'],
  table: 'tb_item',
  key: 'id',
  titleField: 'title',
  fields,
  order: { id: 'desc' },
  deletedStatus: ItemStatus.deleted,
  example: { title: 'Green tea, 250 g', price: 1990, num: 100, cid: 3 },
  showing: ({ status, cid }) => (status === ItemStatus.onSale ? alwaysIn(cid) : null),
  cacheRoots: { item: 'id', 'item-list': 'any' },
  prefixes: (edit) => [...sidesOf(edit).map(({ id }) => cachePrefix.item(id)), ...listsChangedBy(edit)],
} as const satisfies EntityModel<Item>;

// The tables that hold those last fields. The Java portal reads their rows whole.

const itemId = { column: 'item_id', type: 'id', public: true, label: fields.id.label } as const;
const DETAIL = {
  key: 'itemId',
  cacheRoots: { item: 'id' },
  prefixes: (edit: Edit<{ itemId: number }>) => sidesOf(edit).map((row) => cachePrefix.item(row.itemId)),
} as const;

export const itemDescription = {
  ...DETAIL,
  table: 'tb_item_desc',
  fields: { itemId, ...STAMPS, itemDesc: { ...DESCRIPTION, column: 'item_desc', public: true } },
} as const satisfies TableModel;

export const itemParameters = {
  ...DETAIL,
  table: 'tb_item_param_item',
  fields: { id: ID, itemId, ...STAMPS, paramData: { ...PARAMETERS, column: 'param_data', public: true } },
} as const satisfies TableModel;
