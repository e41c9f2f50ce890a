// The Java portal writes some plain text into its pages unescaped, also by way of Solr, which reads MySQL and not rest.
// So a shop that has that portal takes no such text that a browser would read as markup.
import { refuse } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type AnyRow, changedFields, type Edit, type Field, fieldsWith, type TableModel } from '@taotao/model';
import { sql } from 'kysely';
import type { Change } from '../engine/writes/change.ts';
import { isRevert } from '../engine/writes/entity.ts';

const TAG_START = /<[a-z/!?]/i;
/** A quote alone, as in `27" monitor`, only shortens an `alt`. */
const ATTRIBUTE_END = /"[^=>]*[=>]/;
const JSON_STRINGS = /"(?:[^"\\]|\\.)*"/g;

/** The portal signs shoppers in and takes their orders through services that keep these tables. */
export async function hasJavaPortal(db: Database): Promise<boolean> {
  const { rows } = await sql`
    select 1 from information_schema.tables
    where table_schema = database() and table_name in ('tb_user', 'tb_order')`.execute(db);
  return rows.length > 0;
}

function bringsMarkup({ type }: Field, before: unknown, after: unknown): boolean {
  if (typeof after !== 'string') return false;
  if (type !== 'json') return TAG_START.test(after) || ATTRIBUTE_END.test(after);
  // Parameters are written between tags. One that an adopted row has must not block an edit of another.
  const kept = new Set(String(before).match(JSON_STRINGS));
  return (after.match(JSON_STRINGS) ?? []).some((text) => !kept.has(text) && TAG_START.test(JSON.parse(text)));
}

/** The fields to which the edit gives text that the portal would write as markup. */
export function markupFields({ fields }: Pick<TableModel, 'fields'>, edit: Edit<AnyRow>): string[] {
  const changed = changedFields(edit, Object.keys(fieldsWith(fields, 'unescaped')));
  return changed.filter((name) => bringsMarkup(fields[name] as Field, edit.before?.[name], edit.after?.[name]));
}

export async function assertNoPortalMarkup(
  change: Change,
  model: Pick<TableModel, 'fields'>,
  edits: Edit<AnyRow>[],
): Promise<void> {
  if (isRevert(change)) return;
  const [field] = edits.flatMap((edit) => markupFields(model, edit));
  if (field && (await hasJavaPortal(change.trx))) throw refuse('markup-in-text', { field });
}
