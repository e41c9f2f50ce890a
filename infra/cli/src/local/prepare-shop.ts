import { setOperator } from '@taotao/admin';
import { type Database, migrate } from '@taotao/database';
import { sql } from 'kysely';
import { loadDemoShop } from '../demo/load-demo-shop.ts';

export const LOCAL_OPERATOR = 'admin';

export interface LocalShop {
  mediaDir: string;
  mediaBaseUrl: string;
  /** As of the last start. It changes with REST_PORT. */
  formerMediaBaseUrl: string | undefined;
  operatorPassword: string;
}

const COLUMNS_WITH_IMAGES = { tb_content: ['pic', 'pic2', 'content'], tb_item: ['image'], tb_item_desc: ['item_desc'] };

export async function prepareShop(db: Database, shop: LocalShop): Promise<void> {
  const { mediaDir, mediaBaseUrl, formerMediaBaseUrl = mediaBaseUrl } = shop;
  await migrate(db);
  // The last admin cannot be removed, so a shop that its user emptied is not filled again.
  if (!(await db.selectFrom('tt_operator').select('id').executeTakeFirst())) {
    await loadDemoShop(db, { mediaDir, mediaBaseUrl });
    await setOperator(db, { username: LOCAL_OPERATOR, password: shop.operatorPassword });
  }
  if (formerMediaBaseUrl === mediaBaseUrl) return;
  for (const [table, columns] of Object.entries(COLUMNS_WITH_IMAGES)) {
    const moves = columns
      .map(sql.ref)
      .map((column) => sql`${column} = replace(${column}, ${formerMediaBaseUrl}, ${mediaBaseUrl})`);
    await sql`update ${sql.table(table)} set ${sql.join(moves)}`.execute(db);
  }
}
