import { EpochMillis, Id, Nullable } from '@taotao/common';
import { campaign } from '@taotao/model';
import Type, { type Static } from 'typebox';
import { Gap } from './contents.ts';
import { Exact, IdParams, type Operation, VersionQuery } from './operation.ts';
import { PriceWarning } from './price-warnings.ts';
import { resourceOf } from './resource.ts';

const Time = Type.Optional(Nullable(EpochMillis));

const CampaignPlan = Exact(
  { startAt: Time, endAt: Time, armed: Type.Optional(Type.Boolean()) },
  { description: 'By default the campaign as it stands, armed', examples: [{ armed: true }] },
);
export type CampaignPlan = Static<typeof CampaignPlan>;

const CampaignWarning = Type.Union([
  Type.Object({ code: Type.Literal('no-entries') }),
  Type.Object({ code: Type.Literal('already-ended') }),
  Type.Object({
    code: Type.Enum(['missing-image', 'entry-off-sale']),
    categoryId: Id,
    contentId: Id,
    title: Nullable(Type.String()),
  }),
  Type.Object({ code: Type.Literal('slot-empty'), categoryId: Id, ...Gap.properties }),
  PriceWarning,
]);
export type CampaignWarning = Static<typeof CampaignWarning>;

const resource = resourceOf(campaign);
const switching = { params: IdParams, query: VersionQuery, data: resource.read.data, saves: true } as const;

export const campaignApi = {
  ...resource,
  arm: {
    ...switching,
    route: 'POST /campaigns/:id/arm',
    summary: 'Publish its entries and prices, in its time window',
  },
  withdraw: {
    ...switching,
    route: 'POST /campaigns/:id/withdraw',
    summary: 'Make its entries drafts again, and end its prices',
  },
  warnings: {
    route: 'POST /campaigns/:id/warnings',
    summary: 'What to know before arming, moving or withdrawing. Changes nothing',
    role: 'viewer',
    params: IdParams,
    body: CampaignPlan,
    data: Type.Array(CampaignWarning),
  },
} as const satisfies Record<string, Operation>;
