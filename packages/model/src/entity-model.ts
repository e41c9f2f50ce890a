import type { TimeWindow } from '@taotao/common';
import type { Fields, Label } from './field.ts';

export type AnyRow = Record<string, unknown>;
export type FieldOf<Row> = keyof Row & string;

/** What happens to one row. A null side means that the row does not exist. */
export interface Edit<Row> {
  before: Row | null;
  after: Row | null;
}

/** Where and when shoppers see a row. `place` is its slot, category or parent. */
export interface Showing extends TimeWindow {
  place: number | null;
  /** Of a sale price, whose place is its campaign. */
  price?: number;
}

export const alwaysIn = (place: number | null): Showing => ({ place, startAt: null, endAt: null });

/** One table of the shop: its columns, and the cached reads that depend on it. */
export interface TableModel<Row = AnyRow> {
  table: string;
  key: FieldOf<Row>;
  fields: Fields;
  /** The first segments of the cache keys that hold its rows, and what follows each. rest reads no table without. */
  cacheRoots: Record<string, 'id' | 'any'>;
  /** The cache prefixes that an edit invalidates. A prefix covers every key below it, by whole segments. */
  prefixes(edit: Edit<Row>): string[];
}

/** A kind of row that operators edit. Its fields include `version` and `etag`. `entities/area.ts` is the smallest example. */
export interface EntityModel<Row = AnyRow> extends TableModel<Row> {
  /** Stored in the history, so it never changes. */
  name: string;
  /** Its path below `/api`. */
  plural: string;
  label: Label;
  /** Names a row in the history, and is what a search looks in. */
  titleField?: FieldOf<Row>;
  order: { [Name in keyof Row]?: 'asc' | 'desc' };
  /** The status that marks a row as deleted. Without one, deleting removes the row. */
  deletedStatus?: number;
  /** Null while shoppers do not see the row. An entity has none if they never see it, or if other rows decide. */
  showing?(row: Row): Showing | null;
  /** A request that creates a row in the demo shop, for the API docs. */
  example: Partial<Row>;
}

/** Those of the fields that differ between the two sides. */
export function changedFields<Row>(edit: Edit<Partial<Row>>, fields: readonly FieldOf<Row>[]): FieldOf<Row>[] {
  return fields.filter((field) => !isSameValue(edit.before?.[field], edit.after?.[field]));
}

export function isSameValue(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && a.join() === b.join());
}

export function alters<Row>(edit: Edit<Row>, ...fields: FieldOf<Row>[]): boolean {
  return changedFields(edit, fields).length > 0;
}

/** The sides on which the row exists. */
export function sidesOf<Row>({ before, after }: Edit<Row>): Row[] {
  return [before, after].filter((row) => row !== null);
}
