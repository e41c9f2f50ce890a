import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { given, givenItemCategory } from '../../testing/shop-rows.ts';
import { startTestAdmin, useTestAdmin } from '../../testing/test-admin.ts';

const admin = useTestAdmin();
const startAt = Date.now() + 3_600_000;
const endAt = startAt + 1000;

it('ends, as it starts, the prices that an older admin left outside their campaign, and arms none', async () => {
  const itemId = (await given(admin, '/items', { title: 'Tea', price: 1999, cid: await givenItemCategory(admin) })).id;
  const cases = [
    ['update tt_sale_price set armed = 0 where campaign_id =', [0, startAt, endAt]],
    ['update tt_sale_price set end_at = end_at - 1 where campaign_id =', [1, startAt, endAt - 1]],
    ['update tt_campaign set armed = 0 where id =', [0, startAt, endAt]],
    ['update tt_campaign set start_at = start_at + 1 where id =', [1, startAt + 1, endAt]],
    ['update tt_sale_price set end_at = null where campaign_id =', [1, startAt, endAt]],
  ];
  async function givenSale() {
    const { id } = await given(admin, '/campaigns', { name: 'Sale', startAt, endAt });
    await given(admin, `/campaigns/${id}/prices`, { prices: [{ itemId, price: 990 }] });
    await given(admin, `/campaigns/${id}/arm`, {});
    return id;
  }
  for (const [statement] of cases) await sql.raw(`${statement} ${await givenSale()}`).execute(admin.db);
  const prices = admin.db.selectFrom('tt_sale_price').selectAll().orderBy('id');
  const deleted = await givenSale();
  const orphan = await prices.where('campaign_id', '=', deleted).execute();
  await admin.delete(`/campaigns/${deleted}`);
  await admin.db.insertInto('tt_sale_price').values(orphan).execute();

  const next = await startTestAdmin({ DATABASE_URL: admin.settings.DATABASE_URL });
  onTestFinished(next.close);
  await expect
    .poll(async () => (await prices.execute()).map((row) => [row.armed, row.start_at, row.end_at]), { timeout: 10_000 })
    .toEqual([...cases.map(([, timing]) => timing), [0, startAt, endAt]]);
  await expect.poll(() => next.rest.takeSyncs()).toContainEqual(['item-list:sales', `item:${itemId}`]);
});
