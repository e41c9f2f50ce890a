import type { TestAdmin } from './test-admin.ts';

type Row = { id: number };

/** Creates a row that a test builds on, and forgets the sync that it caused. */
export async function given(admin: TestAdmin, path: string, fields: object): Promise<Row> {
  const { status, msg, data } = await admin.post<Row>(path, fields);
  if (status !== 200) throw new Error(`POST ${path} answered ${status}: ${msg}`);
  admin.rest.takeSyncs();
  return data;
}

export async function givenSlot(admin: TestAdmin): Promise<number> {
  return (await given(admin, '/content-categories', { name: 'Slot' })).id;
}

export async function givenItemCategory(admin: TestAdmin, parentId = 0): Promise<number> {
  return (await given(admin, '/item-categories', { name: 'Shelf', parentId })).id;
}

export async function lastChangeId(admin: TestAdmin): Promise<number> {
  return (await admin.get<{ rows: [Row] }>('/changes?rows=1')).data.rows[0].id;
}
