import { priceAt } from '@taotao/common';
import { type Database, readItemsWithSales, selectFields } from '@taotao/database';
import { ItemStatus, itemDescription, itemParameters, JAVA_ITEM_FIELDS, PUBLIC_ITEM_FIELDS } from '@taotao/model';
import type { Logger } from '@taotao/service';
import { runningOrComing } from '../reads/schedule.ts';
import { DELETED, type ItemAndSales } from '../sales/priced-item.ts';

/** The 5 of `item:5:row` or `item-list:5:counts`. */
export const idIn = (key: string): number => Number(key.split(':')[1]);

const absent = (found: null | undefined): typeof DELETED | undefined => (found === null ? DELETED : undefined);

/** A number past 2^53 fails its whole query. This halves the ids until only that row's place holds the error. */
async function sparingOthers<Value>(
  ids: number[],
  load: (ids: number[]) => Promise<Value[]>,
): Promise<(Value | RangeError)[]> {
  try {
    return await load(ids);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (ids.length === 1) return [error];
    const half = ids.length >> 1;
    return [...(await sparingOthers(ids.slice(0, half), load)), ...(await sparingOthers(ids.slice(half), load))];
  }
}

/** For each id, what `AS_ITEM` decodes, or the error of a row that cannot be read. */
export function loadItems(db: Database, ids: number[]): Promise<unknown[]> {
  return sparingOthers(ids, async (some) =>
    (await readItemsWithSales(db, JAVA_ITEM_FIELDS, some, runningOrComing())).map((found) => {
      if (!found) return absent(found);
      const { item, sales } = found;
      // One edition of the Java portal throws on a null image.
      item.image ??= '';
      return sales.length > 0 ? ([item, sales] satisfies ItemAndSales) : item;
    }),
  );
}

/** A description or parameter row can outlive its item, and is then not shown. */
function selectDetail(db: Database, model: typeof itemDescription | typeof itemParameters, id: number) {
  const shown = db.selectFrom('tb_item').select('id').where('id', '=', id).where('status', '!=', ItemStatus.deleted);
  return selectFields(db, model, model.fields).where('item_id', '=', shown).limit(1);
}

export function loadItemDesc(db: Database, id: number): Promise<object | undefined> {
  return selectDetail(db, itemDescription, id).executeTakeFirst();
}

export function loadItemParams(db: Database, id: number): Promise<object | undefined> {
  return selectDetail(db, itemParameters, id).orderBy('id').executeTakeFirst();
}

/** For each id, what `AS_ROW` decodes. A row that cannot be read is left out, so that it fails no other. */
export async function loadRows(db: Database, ids: number[], logger: Logger): Promise<unknown[]> {
  const rows = await sparingOthers(ids, (some) => readItemsWithSales(db, PUBLIC_ITEM_FIELDS, some, runningOrComing()));
  return rows.map((found, index) => {
    if (found instanceof RangeError) {
      logger.warn(
        { id: ids[index], reason: found.message },
        'an item cannot be read, and is left out of lists and batches',
      );
      return undefined;
    }
    if (!found) return absent(found);
    const { item, sales } = found;
    const isPlain = item.status === ItemStatus.onSale && sales.length === 0;
    return isPlain ? Object.assign(item, priceAt(item.price, [], 0)) : ([item, sales] satisfies ItemAndSales);
  });
}
