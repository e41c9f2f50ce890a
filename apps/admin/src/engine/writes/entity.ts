import type { Effect, Effects, PriceWarning } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type AnyRow, alters, type Edit, type EntityModel, type EntityName, type FieldOf } from '@taotao/model';
import type { AdminSettings } from '../../settings.ts';
import type { Change } from './change.ts';
import { idOf, UNASSIGNED } from './table.ts';

export type Versioned = AnyRow & { version: number };

/** What a dry run learns by comparing an entity's rows before and after. */
export type Watched = Pick<Effects, 'strandedItems'> & { effects: Effect[] };

/**
 * An entity's model, with the hooks through which its feature takes part in reads and saves. Saving, versions, history,
 * restore and undo all work from this. Every hook is optional, so a model with no rules of its own is an entity as it is.
 *
 * @example const campaigns: Entity<Campaign> = { ...campaign, check: async (_change, edits) => checkWindows(edits) };
 */
export interface Entity<Row extends Versioned = Versioned> extends EntityModel {
  name: EntityName;
  /** Runs before these of its rows are locked, to take a wider lock first. */
  beforeLock?(trx: Database, ids: readonly number[]): Promise<void>;
  /** Fills in the fields that have no column. If `wanted` is given, a `detail` that is not among them may be left out. */
  complete?(db: Database, rows: Row[], wanted?: readonly string[]): Promise<void>;
  /** Refuses a request's change to one field. A restore, an undo or another entity's hook does not pass here. */
  assertEditable?(field: string, current: Row): void;
  /** Refuses edits that conflict with other rows, and may amend them. Every edit passes here. */
  check?(change: Change, edits: Edit<Row>[]): Promise<void>;
  /** Replaces the plain insert, for a table that does not number its own rows. */
  insert?(trx: Database, rows: Row[]): Promise<void>;
  /** Writes what follows from the stored edits: the fields that have no column, and other rows. */
  afterSave?(change: Change, edits: Edit<Row>[]): Promise<void>;
  /** For a dry run, if other rows decide whether one shows. Runs before the first edit, and its result after the last. */
  watch?(trx: Database, settings: AdminSettings): Promise<() => Promise<Watched>>;
  /** For a dry run, once its edits are stored: when the places that these rows leave would show nothing. */
  emptiedBy?(change: Change, effects: Effect[]): Promise<Effects['emptySlots']>;
  /** For a dry run, once its edits are stored: what an operator should know of the rows that would show. */
  warnAbout?(change: Change, effects: Effect[]): Promise<PriceWarning[]>;
  /** Refuses to undo a change that touched this entity, for a conflict that no single field shows. */
  beforeUndo?(trx: Database, changeId: number): Promise<void>;
}

export type Entities = Record<EntityName, Entity>;

/** The fields that a request may change. */
export function writableFields({ fields, key }: EntityModel): string[] {
  return Object.keys(fields).filter((name) => name !== key && !fields[name]?.readOnly);
}

/** The fields that the history follows. */
export function trackedFields(entity: EntityModel): string[] {
  return [...writableFields(entity), ...Object.keys(entity.fields).filter((name) => entity.fields[name]?.tracked)];
}

export function defaultsOf({ fields }: EntityModel): AnyRow {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default ?? null]));
}

/** The resulting rows of those edits that set or change any of the fields. */
export function rowsAltering<Row>(edits: Edit<Row>[], ...fields: FieldOf<Row>[]): Row[] {
  return edits.flatMap((edit) => (edit.after && alters(edit, ...fields) ? [edit.after] : []));
}

export function labelOf({ titleField }: EntityModel, { before, after }: Edit<AnyRow>): string | null {
  const label = titleField && (after ?? before)?.[titleField];
  return typeof label === 'string' ? label : null;
}

export function pickFields(row: AnyRow, fields: readonly string[]): AnyRow {
  const picked: AnyRow = {};
  for (const field of fields) if (row[field] !== undefined) picked[field] = row[field];
  return picked;
}

export function isDeleted({ deletedStatus }: EntityModel, row: AnyRow | null): boolean {
  return row === null || ('status' in row && row.status === deletedStatus);
}

/** Whether the edit brings back a removed row. Only for a table that numbers its own rows, where a new one has no id. */
export function isReinsertion(entity: EntityModel, { before, after }: Edit<AnyRow>): boolean {
  return before === null && after !== null && idOf(entity, after) !== UNASSIGNED;
}

/** Whether the save brings back what was once stored, which some rules for new values then let pass. */
export function isRevert({ action }: Change): boolean {
  return action === 'undo' || action === 'restore';
}

/** What deleting makes of a row. */
export function deletedForm<Row>({ deletedStatus }: EntityModel, row: Row): Row | null {
  return deletedStatus === undefined ? null : { ...row, status: deletedStatus };
}
