import { FIELD_COLUMNS, type FieldColumn } from '@taotao/admin-api';
import type { Item } from '@taotao/model';
import * as engine from '../../../engine/writes/snapshot.ts';
import { comparable } from './untouched-cells.ts';

// An exported row's snapshot is of its cells' text, less what a spreadsheet changes by itself.

export type Snapshot = Partial<Record<FieldColumn, string>>;

export const digestOf = (value: string | number | null | undefined): string => engine.digestOf(comparable(value ?? ''));

export function writeSnapshot(item: Item, columns: FieldColumn[]): string {
  return engine.writeSnapshot(item.id, columns, (column) => digestOf(item[column as FieldColumn]));
}

/** Undefined if the text was altered, or is the snapshot of another item. */
export function readSnapshot(id: number, text: string): Snapshot | undefined {
  return engine.readSnapshot(id, FIELD_COLUMNS, text.trim().toLowerCase());
}
