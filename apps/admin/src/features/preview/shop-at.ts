import { type ItemSort, isVisibleAt, priceAt, type ShownPrice } from '@taotao/common';
import {
  type Database,
  readIdsOnSale,
  readItemsWithSales,
  readSaleWindows,
  readSlot,
  type ScheduleScope,
  type SlotEntry,
} from '@taotao/database';
import { ItemStatus, type JavaContent, PUBLIC_ITEM_FIELDS, type RowOf } from '@taotao/model';

type ListedItem = RowOf<typeof PUBLIC_ITEM_FIELDS> & ShownPrice;

const FIRST = { newest: 'newest', price: 'cheapest', '-price': 'dearest' } as const;

/** What rest would answer at another time, read from MySQL. Entries and prices already have their campaign's window. */
export class ShopAt {
  readonly #db: Database;
  readonly #time: number;
  readonly #scope: ScheduleScope;

  /** `mode` is `published`, `drafts`, or `campaign-<id>` for the published rows and that campaign's. */
  constructor(db: Database, { time, mode }: { time: number; mode: string }) {
    const drafts = mode.startsWith('campaign-') ? Number(mode.slice('campaign-'.length)) : mode === 'drafts';
    this.#db = db;
    this.#time = time;
    this.#scope = { drafts, endedBy: time };
  }

  async contents(categoryId: number): Promise<JavaContent[]> {
    return (await this.#entries(categoryId)).map(({ content }) => content);
  }

  async shelf(categoryId: number): Promise<{ content: object; item: ListedItem | null }[]> {
    const entries = await this.#entries(categoryId);
    const items = await this.items(entries.flatMap(({ itemId }) => itemId ?? []));
    const onSale = new Map(items.flatMap((item) => (item?.status === ItemStatus.onSale ? [[item.id, item]] : [])));
    return entries.flatMap(({ content, itemId }) => {
      const item = itemId === null ? null : onSale.get(itemId);
      return item === undefined ? [] : { content: { ...content, itemId }, item };
    });
  }

  async items(ids: number[]): Promise<(ListedItem | null)[]> {
    const found = await readItemsWithSales(this.#db, PUBLIC_ITEM_FIELDS, ids, this.#scope);
    return found.map((one) => (one ? { ...one.item, ...priceAt(one.item.price, one.sales, this.#time) } : null));
  }

  async list(cid: number | undefined, sort: ItemSort, offset: number, limit: number): Promise<ListedItem[]> {
    const running = (await readSaleWindows(this.#db, this.#scope)).filter((window) => isVisibleAt(window, this.#time));
    const { drafts } = this.#scope;
    const ids = await readIdsOnSale(this.#db, { cid, first: FIRST[sort], offset, limit, running, drafts });
    return (await this.items(ids.filter((id) => id !== null))).filter((item) => item !== null);
  }

  async #entries(categoryId: number): Promise<SlotEntry[]> {
    return (await readSlot(this.#db, categoryId, this.#scope)).filter((entry) => isVisibleAt(entry, this.#time));
  }
}
