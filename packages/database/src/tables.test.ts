import { readFile } from 'node:fs/promises';
import { TABLES } from '@taotao/model';
import { createTestDatabase } from '@taotao/servers/testing';
import { expect, it } from 'vitest';
import { inspectTables } from './migrations/inspect-tables.ts';
import { migrate } from './migrations/migrate.ts';
import { REST_TABLES } from './tables.ts';
import { openDatabase } from './testing/open-database.ts';

const KINDS = {
  datetime: /^datetime/,
  boolean: /^tinyint/,
  integer: /int/,
  id: /int/,
  price: /^bigint/,
  time: /^bigint/,
};

// tsc compares the columns' names. This compares what they hold.
it('gives each field of the model a column that holds all that the field accepts', async () => {
  const db = openDatabase(await createTestDatabase());
  await migrate(db);
  const tables = await inspectTables(db);
  for (const { table, fields } of TABLES) {
    for (const field of Object.values(fields).filter(({ column }) => column)) {
      const column = tables.get(table).columns.get(field.column);
      const name = `${table}.${field.column}`;
      expect(column.type, name).toMatch(field.choices ? field.choices.join("','") : (KINDS[field.type] ?? /char|text/));
      expect(column.length ?? 0, name).toBeGreaterThanOrEqual(field.maxLength ?? field.maxBytes ?? 0);
      if (field.nullable) expect(column.required, name).toBe(false);
    }
  }
});

it("has a grant in the manual for each table that rest's account must read, and for no other", async () => {
  const page = await readFile(new URL('../../../docs/database.md', import.meta.url), 'utf8');
  const granted = [...page.matchAll(/^GRANT SELECT ON taotao\.(\w+) TO taotao_rest;$/gm)].map(([, table]) => table);
  expect(granted.sort()).toEqual([...REST_TABLES].sort());
});
