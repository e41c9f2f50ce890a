import { refuse } from '@taotao/admin-api';
import { type AnyRow, changedFields, type Edit, fieldsWith } from '@taotao/model';
import { assertUnique } from './assert-unique.ts';
import type { Change, NewRevision } from './change.ts';
import { type Entity, pickFields, trackedFields, type Versioned } from './entity.ts';
import { setEtag } from './etag.ts';
import { isDuplicateKey } from './mysql-errors.ts';
import { idOf, insertRows, removeRows, stampOf, updateColumns } from './table.ts';

/**
 * The one way that rows change: checks the edits, stores them, records them and notes what they invalidate. The `before`
 * rows must be locked. Each `after` is completed in place with its id, time, version and etag. Gives how many rows changed.
 */
export async function applyEdits<Row extends Versioned>(
  change: Change,
  entity: Entity<Row>,
  proposed: Edit<Row>[],
): Promise<number> {
  const tracked = trackedFields(entity);
  const hasEffect = (edit: Edit<AnyRow>): boolean => changedFields(edit, tracked).length > 0;

  const wanted = proposed.filter(hasEffect);
  await entity.check?.(change, wanted);
  const edits = wanted.filter(hasEffect);
  await assertUnique(change.trx, entity, edits);

  await change.beforeEdits?.(entity);
  await store(change, entity, edits, tracked).catch((error: unknown) => {
    if (!isDuplicateKey(error)) throw error;
    const [field] = Object.keys(fieldsWith(entity.fields, 'unique'));
    // A removed row cannot be locked, so two restores of it may race to insert it.
    throw field
      ? refuse('not-unique', { field, entity: entity.name })
      : refuse('already-exists', { entity: entity.name });
  });
  await change.record(edits.map((edit) => revisionOf(entity, edit, tracked)));
  for (const edit of edits) change.prefixes.add(entity.prefixes(edit));
  for (const { after } of edits) if (after?.etag !== undefined) setEtag(entity, after);
  change.onEdits?.(entity, edits);
  await entity.afterSave?.(change, edits);
  return edits.length;
}

async function store({ trx, now }: Change, entity: Entity, edits: Edit<Versioned>[], tracked: string[]): Promise<void> {
  const stamp = stampOf(entity, 'updated', now);
  const always = [entity.key, 'version', ...Object.keys(stamp)];
  const created: Versioned[] = [];
  const updated: AnyRow[] = [];
  const removed: number[] = [];
  for (const edit of edits) {
    const { before, after } = edit;
    if (after) Object.assign(after, stamp, { version: after.version + 1 });
    if (before && after) updated.push(pickFields(after, [...always, ...changedFields(edit, tracked)]));
    else if (after) created.push(after);
    else if (before) removed.push(idOf(entity, before));
  }
  await (entity.insert ? entity.insert(trx, created) : insertRows(trx, entity, created));
  await updateColumns(trx, entity, updated);
  await removeRows(trx, entity, removed);
}

/** A row that comes or goes is kept whole. Of an update only the changed fields are, so a price costs no description. */
function revisionOf(entity: Entity, edit: Edit<AnyRow>, tracked: string[]): NewRevision {
  const { before, after } = edit;
  const subject = { entity: entity.name, entityId: idOf(entity, (after ?? before) as AnyRow) };
  const withoutEtag = (row: AnyRow | null): AnyRow | null => row && { ...row, etag: undefined };
  if (!before || !after) return { ...subject, before: withoutEtag(before), after: withoutEtag(after) };
  const kept = [...changedFields(edit, tracked), ...(entity.titleField ? [entity.titleField] : [])];
  return { ...subject, before: pickFields(before, kept), after: pickFields(after, kept) };
}
