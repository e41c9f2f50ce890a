import { ETAG, ID, STAMPS, VERSION, WINDOW } from '../common-fields.ts';
import type { EntityModel } from '../entity-model.ts';
import type { Fields, RowOf } from '../field.ts';
import type { Content } from './content.ts';

const STAMP = { type: 'time', readOnly: true } as const;

const fields = {
  id: ID,
  name: { column: 'name', type: 'text', maxLength: 200, required: true, label: ['Name', '名称'] },
  ...WINDOW,
  armed: {
    column: 'armed',
    type: 'boolean',
    default: false,
    updateOnly: true,
    state: 'status',
    label: ['Armed', '已启用'],
  },
  entryIds: { column: null, type: 'ids', maxItems: 1000, default: [], state: 'place', label: ['Entries', '内容'] },
  priceCount: { column: null, type: 'integer', readOnly: true, default: 0, label: ['Sale prices', '活动价'] },
  created: { ...STAMP, column: 'created_at', stamp: 'created', label: STAMPS.created.label },
  updated: { ...STAMP, column: 'updated_at', stamp: 'updated', label: STAMPS.updated.label },
  version: VERSION,
  etag: ETAG,
} as const satisfies Fields;

export type Campaign = RowOf<typeof fields>;

export const campaign = {
  name: 'campaign',
  plural: 'campaigns',
  label: ['Campaign', '活动'],
  table: 'tt_campaign',
  key: 'id',
  titleField: 'name',
  fields,
  order: { id: 'desc' },
  example: { name: 'Singles’ Day', startAt: 1_920_556_800_000, endAt: 1_920_643_200_000 },
  // Shoppers read only its entries and prices, which invalidate what they change.
  cacheRoots: {},
  prefixes: () => [],
} as const satisfies EntityModel<Campaign>;

/** What a campaign writes into each of its entries, so that readers need not know of campaigns. */
export function timingOf({ armed, startAt, endAt }: Campaign): Pick<Content, 'status' | 'startAt' | 'endAt'> {
  return { status: armed ? 'published' : 'draft', startAt, endAt };
}
