import { EpochMillis, Id, Nullable, Paged } from '@taotao/common';
import Type, { type Static } from 'typebox';
import { Gap } from './contents.ts';
import { EntityNameSchema } from './history.ts';
import type { Operation } from './operation.ts';
import { Fen, PriceWarning } from './price-warnings.ts';

export const MAX_EFFECTS_LISTED = 50;

const Showing = Type.Object(
  {
    place: Nullable(Type.With(Id, { description: 'Its slot, category or parent, or the campaign of a sale price' })),
    startAt: Nullable(Type.With(EpochMillis, { description: 'Null if it has started' })),
    endAt: Nullable(EpochMillis),
    price: Type.Optional(Type.With(Fen, { description: 'Of a sale price, in fen' })),
  },
  { title: 'Showing', description: 'Where and when, from now on, shoppers see a row' },
);

const Effect = Type.Object(
  {
    entity: EntityNameSchema,
    entityId: Id,
    label: Nullable(Type.String()),
    before: Nullable(Showing),
    after: Nullable(Showing),
  },
  { title: 'Effect' },
);
export type Effect = Static<typeof Effect>;

const Effects = Type.Object(
  {
    changed: Type.Integer({ description: 'How many rows the save would change, seen by shoppers or not' }),
    appearing: Paged(Effect),
    vanishing: Paged(Effect),
    moving: Type.With(Paged(Effect), { description: 'Would show at another place, time or price' }),
    emptySlots: Type.Array(Type.Object({ categoryId: Id, ...Gap.properties }), {
      description: 'When a slot would show nothing, where it now shows something',
    }),
    strandedItems: Type.Array(Type.Object({ categoryId: Id, label: Nullable(Type.String()), count: Type.Integer() }), {
      description: 'Item categories that hold items, and would get their first subcategory',
    }),
    priceWarnings: Type.Optional(
      Type.Array(PriceWarning, { description: 'About the sale prices that would appear or move, if there are any' }),
    ),
  },
  { title: 'Effects' },
);
export type Effects = Static<typeof Effects>;

export type DryRun<Op extends Operation> = Omit<Op, 'route' | 'summary' | 'data' | 'saves'> &
  Pick<Operation, 'route' | 'summary'> & { data: typeof Effects };

/**
 * The operation that says what a save would do in the shop, and commits nothing. It has a path of its own and not a
 * flag, since an older admin that ignored the flag would save.
 */
export function dryRunOf<Op extends Operation>({
  route,
  summary,
  data: _data,
  saves: _saves,
  ...input
}: Op): DryRun<Op> {
  const dryRoute = route.replace(' /', ' /dry-run/') as Operation['route'];
  return { ...input, route: dryRoute, summary: `Dry run: ${summary}`, data: Effects };
}
