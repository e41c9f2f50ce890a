import { EpochMillis, Id, Nullable } from '@taotao/common';
import { content, rowSchema, schemaOf } from '@taotao/model';
import Type, { type Static } from 'typebox';
import { ChangedRows, Exact, IdParams, type Operation, Position, Version } from './operation.ts';
import { resourceOf } from './resource.ts';

const { id, title, status, startAt, endAt, sortOrder, campaignId } = content.fields;

/** An entry without its bulky fields. */
export const TIMELINE_FIELDS = { id, title, status, startAt, endAt, sortOrder, campaignId };
const TimelineEntry = rowSchema('TimelineEntry', TIMELINE_FIELDS);
export type TimelineEntry = Static<typeof TimelineEntry>;

export const Gap = Type.Object({ from: EpochMillis, until: Nullable(EpochMillis) }, { title: 'Gap' });
export type Gap = Static<typeof Gap>;

const gaps = Type.Array(Gap, { description: 'When, from now on, the slot shows nothing' });
const Timeline = Type.Object({ now: EpochMillis, entries: Type.Array(TimelineEntry), gaps }, { title: 'Timeline' });
export type Timeline = Static<typeof Timeline>;

const Phase = Type.Enum(['upcoming', 'current', 'ended'], { description: 'Where now is in its time window' });
export type Phase = Static<typeof Phase>;

const resource = resourceOf(content, { phase: Type.Optional(Phase) });
const onOne = { params: IdParams, data: resource.read.data, saves: true } as const;
const categoryId = Type.Optional(Id);

const MAX_BULK_CONTENTS = 1000;

const entries = Type.Array(Exact({ id: Id, version: Version }), { maxItems: MAX_BULK_CONTENTS });
const Status = Type.Unsafe<TimelineEntry['status']>(schemaOf(status));
const onMany = { data: ChangedRows, saves: true } as const;

export const contentApi = {
  ...resource,
  move: {
    ...onOne,
    route: 'POST /contents/:id/move',
    summary: 'Put a content at a position in a slot',
    body: Exact({ categoryId, ...Position }, { examples: [{ categoryId: 89 }] }),
  },
  duplicate: {
    ...onOne,
    route: 'POST /contents/:id/duplicate',
    summary: 'Copy a content as a draft',
    body: Exact({ categoryId, title: Type.Optional(Nullable(Type.String())) }, { examples: [{ title: 'A copy' }] }),
  },
  setStatus: {
    ...onMany,
    route: 'POST /contents/status',
    summary: 'Publish many contents, or make them drafts: all or none',
    body: Exact({ entries, status: Status }, { examples: [{ entries: [{ id: 1 }], status: 'draft' }] }),
  },
  moveMany: {
    ...onMany,
    route: 'POST /contents/move',
    summary: 'Put many contents last in a slot, in this order: all or none',
    body: Exact({ entries, categoryId: Id }, { examples: [{ entries: [{ id: 1 }], categoryId: 89 }] }),
  },
  deleteMany: {
    ...onMany,
    route: 'POST /contents/delete',
    summary: 'Delete many contents: all or none',
    body: Exact({ entries }, { examples: [{ entries: [{ id: 2 }] }] }),
  },
  timeline: {
    route: 'GET /content-categories/:id/timeline',
    summary: "A slot's time windows and the gaps between them",
    params: IdParams,
    data: Timeline,
  },
} as const satisfies Record<string, Operation>;
