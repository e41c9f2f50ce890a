// Select lists that give the portal's objects: its field names, in its order.

export const contentColumns = [
  'id',
  'category_id as categoryId',
  'title',
  'sub_title as subTitle',
  'title_desc as titleDesc',
  'url',
  'pic',
  'pic2',
  'created',
  'updated',
  'content',
] as const;

export const itemColumns = [
  'id',
  'title',
  'sell_point as sellPoint',
  'price',
  'num',
  'barcode',
  'image',
  'cid',
  'status',
  'created',
  'updated',
] as const;

export const areaColumns = [
  'area_id as areaId',
  'area_name as areaName',
  'priority',
  'create_time as createTime',
  'last_edit_time as lastEditTime',
] as const;
