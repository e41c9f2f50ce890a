import Type, { type Static } from 'typebox';

const MAX_SLOTS = 50;

const Wanted = Type.Optional(Type.Enum(['0', '1', 'false', 'true', '']));

/** The query of `/page`, in rest and in admin's preview. */
export const PagePartsQuery = Type.Object({
  content: Type.Optional(Type.String({ description: `Up to ${MAX_SLOTS} slot ids, separated by commas` })),
  menu: Wanted,
  areas: Wanted,
});
export type PagePartsQuery = Static<typeof PagePartsQuery>;

/** The distinct slots that `content` names. `refusal` makes the error to throw for bad input. */
export function parseSlots(content: string | undefined, refusal: (message: string) => Error): number[] {
  if (!content) return [];
  const ids = content.split(',').map((id) => (/^\d{1,16}$/.test(id) ? Number(id) : Number.NaN));
  if (!ids.every(Number.isSafeInteger)) throw refusal('content must be slot ids, separated by commas');
  const distinct = [...new Set(ids)];
  if (distinct.length > MAX_SLOTS) throw refusal(`content must name at most ${MAX_SLOTS} slots`);
  return distinct;
}
