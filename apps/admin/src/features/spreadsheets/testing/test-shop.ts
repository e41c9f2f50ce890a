import type { ImportReport } from '@taotao/admin-api';
import type { Tables } from '@taotao/database';
import type { Insertable } from 'kysely';
import { beforeAll, beforeEach } from 'vitest';
import { useTestAdmin } from '../../../testing/test-admin.ts';
import { testUpload } from '../../media/testing/test-upload.ts';

export const LONG_ID = 150_402_123_456_789;

/** Texts that spreadsheets like to change. */
export const AWKWARD = [
  ...['=1+1', '+86 手机', '-5℃', '@home', '＝SUM(A1)', ' =A1', '\t=A1', '\r=A1', 'a;=1+1', "'=A1", "''+1", "'tis"],
  ...['a,b', '"12" 寸', '""', 'two\nlines', 'two\r\nlines', 'a\tb', '<b>&amp;</b>', '_x0041_', '_x005F_', 'a\u000bb'],
  ...['007', '1E5', '3-4', '11月11日', '50%', 'TRUE', '１２３', '𠮷😀', '6901234567892'],
];

export const placesOf = ({ data }: { data: ImportReport }): unknown[] =>
  data.errors.map(({ row, column, code }) => [row, column, code]);

/** An admin with four item categories, which has no items at the start of each test. */
export function useTestShop() {
  const admin = useTestAdmin({ CACHE_KEY_PREFIX: 'tea-shop' });
  beforeAll(async () => {
    const categories = [
      { id: 1, parent_id: 0, name: '食品', status: 1 },
      { id: 2, parent_id: 1, name: '茶', status: 1 },
      { id: 3, parent_id: 0, name: '手机', status: 1 },
      { id: 4, parent_id: 0, name: '旧', status: 2 },
    ];
    await admin.db.insertInto('tb_item_cat').values(categories).execute();
  });
  beforeEach(async () => {
    for (const table of ['tb_item', 'tb_item_desc', 'tb_item_param_item', 'tt_revision'] as const) {
      await admin.db.deleteFrom(table).execute();
    }
    admin.rest.takeSyncs();
  });

  return {
    admin,
    /** Straight into the table, as an adopted row comes: no rule has seen it. */
    adopt(...rows: Partial<Insertable<Tables['tb_item']>>[]) {
      const usual = {
        title: '茶',
        price: 1000,
        num: 5,
        cid: 2,
        created: new Date(2015, 0),
        updated: new Date(2020, 0),
      };
      const values = rows.map((row, index) => ({ id: index + 1, ...usual, ...row }));
      return admin.db.insertInto('tb_item').values(values).execute();
    },
    stored: (...columns: (keyof Tables['tb_item'])[]) =>
      admin.db.selectFrom('tb_item').select(columns).orderBy('id').execute(),
    download: (query = '') => admin.app.inject({ url: `/api/items/export?${query}`, headers: admin.headers }),
    upload: (content: string | Buffer, query = '') =>
      testUpload(admin, `/api/items/import?${query}`, content, '价格.csv'),
  };
}
