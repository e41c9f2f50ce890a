import type { Database } from '@taotao/database';
import { sql } from 'kysely';
import type { Stage } from '../stage.ts';
import { dataOf, pagePath } from './hot-set.ts';
import type { Sale } from './sale.ts';

/** The only way to read `tb_item` that is neither a count nor a list. */
const BY_ID = /from `tb_item` (left join `tt_sale_price` .* )?where (`tb_item`\.)?`id` (= \d+|in \([\d, ]+\))/;

/** How many of the statements that MySQL ran during `work` read `tb_item`, by id and in any other way. */
async function logItemQueries(db: Database, work: () => Promise<unknown>): Promise<{ byId: number; others: number }> {
  await sql`truncate table mysql.general_log`.execute(db);
  await sql`set global log_output = 'TABLE', global general_log = 1`.execute(db);
  await work().finally(() => sql`set global general_log = 0`.execute(db));
  const { rows } = await sql<{ text: string }>`
    select convert(argument using utf8mb4) as text from mysql.general_log`.execute(db);
  const reads = rows.map(({ text }) => text).filter((text) => /\bselect\b.*\btb_item\b/is.test(text));
  const byId = reads.filter((text) => BY_ID.test(text) && !/\bcount\(/i.test(text)).length;
  return { byId, others: reads.length - byId };
}

/**
 * Counts the count and list queries while stock changes. It takes a run of its own: the general log slows MySQL, and the
 * auditor must be off, since it runs those queries whether or not anything has changed.
 */
export async function countListQueries(
  stage: Stage,
  sale: Sale,
  seconds: number,
): Promise<{ byId: number; others: number }> {
  const { db, system } = stage;
  async function restartWith(auditSeconds: string | undefined): Promise<void> {
    for (const rest of system.rests) rest.environment.CACHE_AUDIT_SECONDS = auditSeconds;
    await Promise.all(system.rests.map((rest) => rest.restart()));
  }
  await restartWith('0');
  await sale.warmUp();
  const counts = await logItemQueries(db, () => sale.sell(seconds));
  const control = await logItemQueries(db, () => dataOf(stage.rest.url + pagePath('all', 50)));
  if (control.others === 0) throw new Error("MySQL's general log did not show the query of a cold list");
  await restartWith(undefined);
  return counts;
}
