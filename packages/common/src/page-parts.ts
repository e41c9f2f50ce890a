import Type, { type Static } from 'typebox';
import { parseIds } from './parse-ids.ts';
import { refuseRequest } from './refusal.ts';

const MAX_SLOTS = 50;

const Wanted = Type.Optional(Type.Enum(['0', '1', 'false', 'true', '']));

const Slots = Type.Optional(
  Type.String({ description: `Up to ${MAX_SLOTS} slot ids, separated by commas`, examples: ['89,90'] }),
);

/** The query of `/page`, in rest and in admin's preview. */
export const PagePartsQuery = Type.Object({ content: Slots, shelf: Slots, menu: Wanted, areas: Wanted });
export type PagePartsQuery = Static<typeof PagePartsQuery>;

/** The distinct slots that one of its fields names. */
export function parseSlots(query: PagePartsQuery, field: 'content' | 'shelf'): number[] {
  const distinct = [...new Set(parseIds(query[field], field, 'slot'))];
  if (distinct.length > MAX_SLOTS) throw refuseRequest('too-many', { field, maximum: MAX_SLOTS });
  return distinct;
}
