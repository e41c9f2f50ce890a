import { selectFields } from '@taotao/database';
import { ItemStatus, item, JAVA_ITEM_FIELDS } from '@taotao/model';
import { Redis } from 'ioredis';
import { assertSameBodies, bodyOf, memoryMb, race } from '../measure.ts';
import { originalHashOf } from '../peers/peer-caches.ts';
import { CONTENDER_NAMES, withContenders } from '../peers/start-contender.ts';
import { limitRow, type Row, ratioRow, whole } from '../report.ts';
import { ON_SERVER_CORE, type Stage } from '../stage.ts';
import { CONNECTIONS, wrk } from '../wrk.ts';
import { CART_ITEMS, itemTraffic } from './item-traffic.ts';
import { MEMORY_LIMIT_MB } from './soak.ts';

/** Gives the rates, and `title` with where rest's answers came from. */
async function withSources(stage: Stage, title: string, run: () => Promise<number[]>): Promise<[string, ...number[]]> {
  const before = (await stage.stats()).reads;
  const rates = await run();
  const after = (await stage.stats()).reads;
  const counts = (['memory', 'redis', 'database'] as const).map((source) => after[source] - before[source]);
  const [memory, redis, database] = counts.map((count) => whole((100 * count) / counts.reduce((a, b) => a + b)));
  return [`${title} (${memory}% from memory, ${redis}% from Redis, ${database}% from MySQL)`, ...rates];
}

/** The release runs on the same database, with a cache of its own. Each run starts on an invalidated cache. */
async function fromMysql(stage: Stage, samples: string[], luaFrom: (start: number) => string): Promise<Row> {
  const released = await stage.system.addRest({
    wrapper: ON_SERVER_CORE,
    environment: { CACHE_KEY_PREFIX: 'released' },
  });
  try {
    released.command = stage.release();
    await released.restart();
    const rests = [stage.rest, released];
    await assertSameBodies(rests, samples);
    const [work, ours = 0, theirs = 0] = await withSources(stage, 'Items, on a cold cache', () =>
      race(stage, rests, async (rest) => {
        await stage.sync(['item'], rest);
        return { lua: luaFrom(Math.floor(Math.random() * stage.options.items)) };
      }),
    );
    return ratioRow(work, ours, ['the release', theirs], 3);
  } finally {
    await released.kill();
  }
}

/** Reads each item once, which puts it in Redis. */
async function readEveryItem(stage: Stage, perRequest: number, luaFrom: (start: number) => string): Promise<void> {
  for (let done = 0; done < stage.options.items; ) {
    done += perRequest * ((await wrk(stage, stage.rest.url, { lua: luaFrom(done) })).requests - CONNECTIONS);
  }
}

async function fillOriginalHash(stage: Stage): Promise<void> {
  const redis = new Redis(stage.system.redis.url);
  for (let after = 0; ; ) {
    const items = await selectFields(stage.db, item, JAVA_ITEM_FIELDS)
      .where('id', '>', after)
      .orderBy('id')
      .limit(2000)
      .execute();
    if (items.length === 0) break;
    const fields = items.flatMap((row) => [row.id, JSON.stringify(row.status === ItemStatus.deleted ? null : row)]);
    await redis.hset(originalHashOf('item'), ...fields);
    after = items.at(-1)?.id ?? 0;
  }
  redis.disconnect();
}

export async function items(stage: Stage): Promise<Row[]> {
  const shop = await stage.largeShop();
  const { item, cart, zipf, inTurn } = itemTraffic(stage, shop);
  const sampleIds = Array.from({ length: CART_ITEMS }, (_, index) => shop.itemIdAt(7 * index));
  const samples = sampleIds.map((id) => `/rest/item/info/${id}`);
  const itemsFrom = (start: number): string => item(`${start} + n`);
  const cold = await fromMysql(stage, samples, itemsFrom);
  await readEveryItem(stage, 1, itemsFrom);
  const peakMb = await memoryMb(stage.rest.pid, 'VmHWM');
  const peak = limitRow(
    `Peak memory of rest over ${whole(stage.options.items)} distinct ids`,
    peakMb,
    'MB',
    MEMORY_LIMIT_MB,
  );
  await fillOriginalHash(stage);
  // As new as the original's process. What the scans left in its memory would keep its room for a minute.
  await stage.rest.restart();

  return withContenders(stage, ['taotao', 'original'], samples[0] ?? '', async (contenders) => {
    await assertSameBodies(contenders, samples);
    await assertCartHasItems(stage, sampleIds);
    const compare = (title: string, luaOf: (isOurs: boolean) => string): Promise<[string, ...number[]]> =>
      withSources(stage, title, () => race(stage, contenders, ({ kind }) => ({ lua: luaOf(kind === 'taotao') })));
    const rowOf = ([work, ours = 0, theirs = 0]: [string, ...number[]], target: number): Row =>
      ratioRow(work, ours, [CONTENDER_NAMES.original, theirs], target);
    const popular = rowOf(await compare('Items, Zipf', () => item(zipf)), 1.8);
    const scanned = rowOf(await compare('Items, in turn', () => item(inTurn()('n'))), 1.25);

    await readEveryItem(stage, CART_ITEMS, (start) => cart((count) => `${start} + ${count}`));
    const [work, carts = 0, requests = 0] = await compare(`Carts of ${CART_ITEMS} items, in turn`, (isOurs) =>
      isOurs ? cart(inTurn()) : item(inTurn()('n')),
    );
    const against = `${CONTENDER_NAMES.original}, ${CART_ITEMS} requests`;
    return [cold, peak, popular, scanned, ratioRow(work, carts, [against, requests / CART_ITEMS], 8)];
  });
}

async function assertCartHasItems({ rest }: Stage, ids: number[]): Promise<void> {
  const dataOf = async (path: string) => JSON.parse(await bodyOf(`${rest.url}/rest/item/${path}`)).data;
  const cart = await dataOf(`batch?ids=${ids}`);
  for (const [place, id] of ids.entries()) {
    if (cart[place]?.title !== (await dataOf(`info/${id}`))?.title) throw new Error(`the cart lacks item ${id}`);
  }
}
