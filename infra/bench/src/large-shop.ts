import { type Database, withTimeLimit } from '@taotao/database';
import { type RawBuilder, sql } from 'kysely';

export interface LargeShopOptions {
  items?: number;
  contents?: number;
  /** The same seed gives the same shop, on MySQL and MariaDB alike. */
  seed?: number;
  /** 1 spreads items evenly over the categories. At 4 the first root holds half, and at 50 its first leaf holds most. */
  skew?: number;
}

export interface LargeShop {
  /** Item category ids by level, the fullest first. */
  categories: { roots: number[]; branches: number[]; leaves: number[] };
  /** The content categories that hold the contents, about 20 each. */
  slots: number[];
  /** The id of the item with this index, from 0. */
  itemIdAt(index: number): number;
}

export const FIRST_ITEM_ID = 150_000_000_000_000;
const ITEM_ID_STEP = 9973;
const CONTENTS_PER_SLOT = 20;
const BATCH_ROWS = 10_000;
const PARALLEL_INSERTS = 2;
const BATCH_LIMIT_MS = 120_000;
/** One item in this many has a description and parameters. */
const DETAILED_EVERY = 10;

const BRANDS = '青禾(Qinghe) 远山(Yuanshan) 白鹭(Egret) 星河(Xinghe) 木棉(Kapok) 海岚(Hailan) 云杉(Spruce) 朝露(Dew)';
const TRAITS = '轻薄便携 智能变频 无线蓝牙 大容量 静音节能 高清护眼 加厚防水 不锈钢 纯棉透气 快充长续航 折叠收纳';
const PRODUCTS = '手机 平板电视 笔记本电脑 电饭煲 保温杯 双肩包 跑步鞋 台灯 耳机 空气净化器 羽绒服 机械键盘 咖啡机';
const COLOURS = '曜石黑 珍珠白 深海蓝 樱花粉 香槟金 松石绿 太空灰';
const OFFERS = '官方标配 全国联保 礼盒装 两件套 新品上市 以旧换新 次日送达 家庭装 学生优惠';

type Sql = RawBuilder<unknown>;

/**
 * Adds a large shop to a migrated database. The server makes the rows itself, each from a hash of its number `n`. They are
 * kept out of the binlog, so sync afterwards.
 */
export async function loadLargeShop(database: Database, options: LargeShopOptions = {}): Promise<LargeShop> {
  const { items = 1_000_000, contents = 100_000, seed = 1, skew = 4 } = options;
  const db = withTimeLimit(database, BATCH_LIMIT_MS);
  const random = (salt: string): Sql =>
    sql`(conv(left(sha2(concat(${`${seed}${salt}`}, n), 256), 8), 16, 10) / 4294967296e0)`;
  const below = (limit: number, salt: string): Sql => sql`floor(${random(salt)} * ${limit})`;
  const oneOf = (list: string): Sql => {
    const words = list.split(' ');
    return sql`elt(1 + ${below(words.length, list.slice(0, 2))}, ${words})`;
  };
  const time = sql`timestamp('2017-07-14 10:40:00') + interval n minute`;
  const picture = sql`concat('/media/', sha2(n, 224), '.jpg')`;

  const roots = await addCategories(db, 'tb_item_cat', [0], 20, true);
  const branches = await addCategories(db, 'tb_item_cat', roots, 7, true);
  const leaves = await addCategories(db, 'tb_item_cat', branches, 8, false);
  await insertNumbered(db, 'tb_item', items, {
    id: sql`${FIRST_ITEM_ID} + n * ${ITEM_ID_STEP}`,
    title: sql`concat_ws(' ', ${oneOf(BRANDS)}, concat(char(65 + n % 26 using utf8mb4), ${below(10_000, 'model')}),
      concat(${oneOf(TRAITS)}, ${oneOf(PRODUCTS)}), ${oneOf(COLOURS)}, ${oneOf(OFFERS)})`,
    sell_point: sql`concat('限时特惠，', ${oneOf(TRAITS)}, '，下单即送精美礼品')`,
    price: sql`990 + 100 * ${below(5000, 'price')}`,
    num: sql`n % 1000`,
    image: picture,
    cid: sql`${leaves[0]} + floor(pow(${random('category')}, ${skew}) * ${leaves.length})`,
    // 90% are on sale, 7% off sale and 3% deleted.
    status: sql`1 + interval(${random('status')}, 0.9, 0.97)`,
    created: time,
    updated: time,
  });

  const detailed = Math.ceil(items / DETAILED_EVERY);
  const detail = {
    item_id: sql`${FIRST_ITEM_ID} + n * ${ITEM_ID_STEP * DETAILED_EVERY}`,
    created: time,
    updated: time,
  };
  await insertNumbered(db, 'tb_item_desc', detailed, {
    ...detail,
    item_desc: sql`repeat(concat('<p>', ${oneOf(TRAITS)}, '，做工精细。</p><img src="', ${picture}, '">'), 2 + n % 6)`,
  });
  await insertNumbered(db, 'tb_item_param_item', detailed, {
    ...detail,
    param_data: sql`concat('[{"group":"主体","params":[{"k":"颜色","v":"', ${oneOf(COLOURS)}, '"}]}]')`,
  });

  const pages = await addCategories(db, 'tb_content_category', [0], 50, true);
  const slotsPerPage = Math.max(1, Math.ceil(contents / CONTENTS_PER_SLOT / pages.length));
  const slots = await addCategories(db, 'tb_content_category', pages, slotsPerPage, false);
  await insertNumbered(db, 'tb_content', contents, {
    category_id: sql`${slots[0]} + n % ${slots.length}`,
    title: sql`concat(${oneOf(PRODUCTS)}, '专场 ', n)`,
    sub_title: oneOf(OFFERS),
    url: sql`concat('/sale/', n, '.html')`,
    pic: picture,
    item_id: sql`${FIRST_ITEM_ID} + ${below(items, 'item')} * ${ITEM_ID_STEP}`,
    status: sql`if(${random('draft')} < 0.1, 'draft', 'published')`,
    sort_order: sql`n div ${slots.length}`,
    created: time,
    updated: time,
  });

  await sql`analyze table tb_item, tb_item_cat, tb_item_desc, tb_item_param_item, tb_content`.execute(db);
  return { categories: { roots, branches, leaves }, slots, itemIdAt: (index) => FIRST_ITEM_ID + index * ITEM_ID_STEP };
}

/** Gives each parent `each` children, with consecutive ids. */
async function addCategories(
  db: Database,
  table: 'tb_item_cat' | 'tb_content_category',
  parents: number[],
  each: number,
  isParent: boolean,
): Promise<number[]> {
  const last = await db.selectFrom(table).select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const firstId = (last?.id ?? 0) + 1;
  const count = parents.length * each;
  await insertNumbered(db, table, count, {
    id: sql`${firstId} + n`,
    parent_id: sql`${parents[0]} + n div ${each}`,
    name: sql`concat('分类 ', ${firstId} + n)`,
    sort_order: sql`1 + n % ${each}`,
    is_parent: sql`${isParent}`,
  });
  return Array.from({ length: count }, (_, index) => firstId + index);
}

/** Inserts a row for each `n` from 0 to `count - 1`. Where the rows bring their own ids, parts run side by side. */
async function insertNumbered(db: Database, table: string, count: number, columns: Record<string, Sql>): Promise<void> {
  const hundred = sql.raw(Array.from({ length: 100 }, (_, value) => `select ${value} as value`).join(' union all '));
  const parts = 'id' in columns ? PARALLEL_INSERTS : 1;
  const startOf = (part: number): number => Math.ceil((part * count) / parts);
  async function insertPart(connection: Database, start: number, end: number): Promise<void> {
    await sql`set sql_log_bin = 0`.execute(connection);
    for (let first = start; first < end; first += BATCH_ROWS) {
      await sql`
        insert into ${sql.id(table)} (${sql.join(Object.keys(columns).map((name) => sql.id(name)))})
        select ${sql.join(Object.values(columns))}
        from (
          select ${first} + high.value * 100 + low.value as n from (${hundred}) high cross join (${hundred}) low
          order by n limit ${Math.min(BATCH_ROWS, end - first)}
        ) numbers`.execute(connection);
    }
    await sql`set sql_log_bin = 1`.execute(connection);
  }
  await Promise.all(
    Array.from({ length: parts }, (_, part) =>
      db.connection().execute((connection) => insertPart(connection, startOf(part), startOf(part + 1))),
    ),
  );
}
