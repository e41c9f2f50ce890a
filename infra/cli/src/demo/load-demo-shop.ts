import type { Database } from '@taotao/database';
import { campaignRows, salePriceRows } from './campaigns.ts';
import { categoryRows, itemRows, templateRows } from './catalogue-rows.ts';
import { contentRows, slotRows } from './content-rows.ts';
import { createAlbum } from './pictures/album.ts';

export interface DemoShopOptions {
  mediaDir: string;
  /** The public address of `mediaDir`, which the rows store. */
  mediaBaseUrl: string;
}

const AREAS = ['北京', '上海', '广州', '深圳', '杭州', '成都', '武汉', '西安'];

const TABLES = [
  'tb_content_category',
  'tb_content',
  'tt_campaign',
  'tt_sale_price',
  'tb_item_cat',
  'tb_item_param',
  'tb_item',
  'tb_item_desc',
  'tb_item_param_item',
  'tb_area',
] as const;

async function isEmpty(db: Database): Promise<boolean> {
  for (const table of TABLES) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}

/** Fills a migrated, empty database, and tells whether it did. A shop that holds anything is left as it is. */
export async function loadDemoShop(db: Database, { mediaDir, mediaBaseUrl }: DemoShopOptions): Promise<boolean> {
  if (!(await isEmpty(db))) return false;

  const now = Date.now();
  const today = new Date(now - (now % 1000));
  const dated = <Row>(row: Row): Row & { created: Date; updated: Date } => ({ ...row, created: today, updated: today });
  const album = createAlbum(mediaBaseUrl);
  const catalogue = itemRows(album);
  const items = catalogue.map(({ item }) => dated(item));
  const contents = contentRows(album, items, now).map(dated);
  const descriptions = catalogue.map(({ description }) => dated(description));
  const parameters = catalogue.map(({ parameters }) => dated(parameters));
  const areas = AREAS.map((name, index) => ({
    area_name: name,
    priority: (AREAS.length - index) * 10,
    create_time: today,
    last_edit_time: today,
  }));

  // The files come first, so that no row ever names a missing one.
  await album.saveTo(mediaDir);
  await db.transaction().execute(async (tx) => {
    await tx.insertInto('tb_content_category').values(slotRows().map(dated)).execute();
    await tx.insertInto('tt_campaign').values(campaignRows(now)).execute();
    await tx.insertInto('tt_sale_price').values(salePriceRows(now)).execute();
    await tx.insertInto('tb_content').values(contents).execute();
    await tx.insertInto('tb_item_cat').values(categoryRows().map(dated)).execute();
    await tx.insertInto('tb_item_param').values(templateRows().map(dated)).execute();
    await tx.insertInto('tb_item').values(items).execute();
    await tx.insertInto('tb_item_desc').values(descriptions).execute();
    await tx.insertInto('tb_item_param_item').values(parameters).execute();
    await tx.insertInto('tb_area').values(areas).execute();
  });
  return true;
}
