import { cachePrefix } from '../cache-prefixes.ts';
import { ETAG, ID, INT, MAX_TEXT_BYTES, STAMPS, VERSION, WINDOW } from '../common-fields.ts';
import { type EntityModel, sidesOf } from '../entity-model.ts';
import type { Fields, RowOf } from '../field.ts';

const SHOWN = { nullable: true, public: true } as const;
const TEXT = { ...SHOWN, type: 'text', unescaped: true } as const;
const SLOT = { type: 'id', required: true, state: 'place', filter: true, public: true } as const;
const STATUS = { type: 'text', choices: ['draft', 'published'], default: 'published', filter: true } as const;
const CAMPAIGN = { type: 'id', nullable: true, readOnly: true, tracked: true, filter: true } as const;

/** The Java portal rejects unknown fields, so its contents have exactly these, in this order. */
export const JAVA_CONTENT_FIELDS = {
  id: ID,
  categoryId: { ...SLOT, column: 'category_id', label: ['Slot', '内容位'] },
  title: { ...TEXT, column: 'title', maxLength: 200, label: ['Title', '标题'] },
  subTitle: { ...TEXT, column: 'sub_title', maxLength: 100, label: ['Subtitle', '副标题'] },
  titleDesc: { ...TEXT, column: 'title_desc', maxLength: 500, label: ['Description', '描述'] },
  url: { ...SHOWN, column: 'url', type: 'link', maxLength: 500, label: ['Link', '链接'] },
  pic: { ...SHOWN, column: 'pic', type: 'link', maxLength: 300, label: ['Image', '图片'] },
  pic2: { ...SHOWN, column: 'pic2', type: 'link', maxLength: 300, label: ['Second image', '第二张图片'] },
  ...STAMPS,
  content: { ...SHOWN, column: 'content', type: 'html', maxBytes: MAX_TEXT_BYTES, label: ['Body', '正文'] },
} as const satisfies Fields;

const fields = {
  ...JAVA_CONTENT_FIELDS,
  itemId: { ...SHOWN, column: 'item_id', type: 'id', label: ['Item', '商品'], description: 'The item that it shows' },
  itemTitle: { column: null, type: 'text', nullable: true, readOnly: true, label: ['Item title', '商品标题'] },
  status: { ...STATUS, column: 'status', state: 'status', label: ['Status', '状态'] },
  ...WINDOW,
  sortOrder: { ...INT, column: 'sort_order', default: 0, state: 'place', label: ['Position', '排序'] },
  campaignId: { ...CAMPAIGN, column: 'campaign_id', label: ['Campaign', '所属活动'] },
  version: VERSION,
  etag: ETAG,
} as const satisfies Fields;

export type Content = RowOf<typeof fields>;
export type JavaContent = RowOf<typeof JAVA_CONTENT_FIELDS>;

export const content = {
  name: 'content',
  plural: 'contents',
  label: ['Entry', '内容'],
  table: 'tb_content',
  key: 'id',
  titleField: 'title',
  fields,
  order: { sortOrder: 'asc', id: 'asc' },
  example: { categoryId: 89, title: 'Spring sale', pic: 'https://shop.example/media/spring.jpg' },
  showing: ({ status, categoryId, startAt, endAt }) =>
    status === 'draft' ? null : { place: categoryId, startAt, endAt },
  cacheRoots: { content: 'id' },
  // Drafts never leave admin, so editing one invalidates nothing.
  prefixes: (edit) =>
    sidesOf(edit).flatMap((row) => (row.status === 'draft' ? [] : cachePrefix.content(row.categoryId))),
} as const satisfies EntityModel<Content>;
