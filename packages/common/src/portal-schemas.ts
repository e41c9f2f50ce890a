import Type, { type Static } from 'typebox';
import { EpochMillis, Id, Nullable } from './field-schemas.ts';

// The Java portal rejects unknown fields, so these objects have exactly these fields, in this order.

const Text = Nullable(Type.String());
const Time = Nullable(EpochMillis);

export const Content = Type.Object({
  id: Id,
  categoryId: Id,
  title: Text,
  subTitle: Text,
  titleDesc: Text,
  url: Text,
  pic: Text,
  pic2: Text,
  created: Time,
  updated: Time,
  content: Text,
});
export type Content = Static<typeof Content>;

export const ItemStatus = { onSale: 1, offSale: 2, deleted: 3 } as const;
export const CategoryStatus = { active: 1, deleted: 2 } as const;

export const Item = Type.Object({
  id: Id,
  title: Type.String(),
  sellPoint: Text,
  price: Type.Integer({ description: 'In fen' }),
  num: Type.Integer({ description: 'Units in stock' }),
  barcode: Text,
  image: Nullable(Type.String({ description: 'Comma-separated URLs' })),
  cid: Id,
  status: Type.Integer({ description: '1 is on sale, 2 is off sale, 3 is deleted' }),
  created: Time,
  updated: Time,
});
export type Item = Static<typeof Item>;

export const ItemDesc = Type.Object({ itemId: Id, created: Time, updated: Time, itemDesc: Text });
export type ItemDesc = Static<typeof ItemDesc>;

export const ItemParams = Type.Object({
  id: Id,
  itemId: Id,
  created: Time,
  updated: Time,
  paramData: Nullable(Type.String({ description: 'JSON text: [{"group":"g","params":[{"k":"a","v":"1"}]}]' })),
});
export type ItemParams = Static<typeof ItemParams>;

export const Area = Type.Object({
  areaId: Id,
  areaName: Type.String(),
  priority: Type.Integer(),
  createTime: Time,
  lastEditTime: Time,
});
export type Area = Static<typeof Area>;

/** The portal has room for this many root categories. */
export const MENU_ROOTS = 14;
