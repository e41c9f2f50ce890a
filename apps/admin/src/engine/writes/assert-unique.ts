import { refuse, visiblePartOf } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import { type AnyRow, type Edit, fieldsWith } from '@taotao/model';
import { sql } from 'kysely';
import { type Entity, rowsAltering } from './entity.ts';
import { lockName } from './lock-waits.ts';
import { columnOf, idOf } from './table.ts';

/** Refuses a unique name that looks like another row's. The index compares exactly, so ` 北京` would pass it. */
export async function assertUnique(trx: Database, entity: Entity, edits: Edit<AnyRow>[]): Promise<void> {
  for (const field of Object.keys(fieldsWith(entity.fields, 'unique'))) {
    const named = rowsAltering(edits, field);
    if (named.length === 0) continue;
    await lockName(trx, entity.table);
    const { rows } = await sql<{ id: number; name: string | null }>`
      select ${columnOf(entity, entity.key)} as id, ${columnOf(entity, field)} as name from ${sql.table(entity.table)}
    `.execute(trx);
    for (const row of named) {
      const visible = visiblePartOf(String(row[field]));
      if (rows.some(({ id, name }) => id !== idOf(entity, row) && visiblePartOf(name ?? '') === visible)) {
        throw refuse('not-unique', { field, entity: entity.name });
      }
    }
  }
}
