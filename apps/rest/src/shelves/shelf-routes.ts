import { type BatchReader, type Cache, worstSource } from '@taotao/cache-client';
import { Id, Nullable, TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import { cachePrefix, content, JAVA_CONTENT_FIELDS, rowSchema } from '@taotao/model';
import Type from 'typebox';
import { slotReader } from '../content/content-routes.ts';
import type { Entry, Slot } from '../content/slot.ts';
import { ListedItem } from '../items/item-routes.ts';
import { inBytes, type Row, type RowReaders } from '../items/item-rows.ts';
import { RowsAnswer } from '../items/rows-answer.ts';
import { andThen } from '../reads/compose.ts';
import { Compositions } from '../reads/compositions.ts';
import type { Part, PartRead } from '../reads/part.ts';
import type { ReadRoutes } from '../reads/read-routes.ts';

const KEPT_BYTES = 16 * 1024 * 1024;
const SHELF_OVERHEAD_BYTES = 4096;
/** Beside its text: its item's key and row, which are kept even while the entry does not show. */
const BYTES_PER_ENTRY = 1024;

const ShelfContent = rowSchema('shelf-content', { ...JAVA_CONTENT_FIELDS, itemId: content.fields.itemId });
export const Shelf = Type.Array(Type.Object({ content: ShelfContent, item: Nullable(ListedItem) }));

export type ShelfReader = (categoryId: number) => PartRead;

/** One version of a slot, with the items of all its entries. Those still to come are read too, so they are warm in time. */
function stockedFrom(
  slot: Slot,
  readerOf: RowReaders,
  resize: (bytes: number) => void,
): { slot: Slot; readRows: BatchReader<Row>; partOf(rows: readonly Row[]): Part } {
  const ids = [...new Set(slot.entries.flatMap(({ itemId }) => itemId ?? []))];
  const slotBytes = slot.entries.reduce((sum, { json }) => sum + BYTES_PER_ENTRY + 2 * json.length, 0);
  const answer = new RowsAnswer<readonly Entry[]>({
    render(rows, entries) {
      const rowOf = new Map<number | null, (typeof rows)[number] | undefined>(ids.map((id, at) => [id, rows[at]]));
      const shown = entries.flatMap(({ json, itemId }) => {
        const row = rowOf.get(itemId);
        if (row && !row.isOnSale) return [];
        return `{"content":${inBytes(json).slice(0, -1)},"itemId":${itemId}},"item":${row?.json ?? null}}`;
      });
      // The keys are public, so they name no item whose entry is still to come.
      const rowKeys = entries.flatMap(({ itemId }) => rowOf.get(itemId)?.key ?? []);
      return { json: `[${shown.join()}]`, keys: [slot.key, cachePrefix.itemLists, ...rowKeys] };
    },
    onRender: (bytes) => resize(SHELF_OVERHEAD_BYTES + slotBytes + bytes),
  });
  return {
    slot,
    readRows: readerOf(ids),
    partOf: (rows) => ({
      payloadAt(time) {
        const { entries, until } = slot.visibleAt(time);
        return answer.payloadAt(time, rows, entries, until);
      },
    }),
  };
}

/** Composes a shelf from its slot's entry and its items' rows. A change of stock loads that one row. */
export function shelfReader(cache: Cache, db: Database, readerOf: RowReaders): ShelfReader {
  const shelves = new Compositions<() => PartRead>(KEPT_BYTES);

  function createShelf(categoryId: number, resize: (bytes: number) => void): () => PartRead {
    const readSlot = slotReader(cache, db, categoryId);
    let stocked: ReturnType<typeof stockedFrom> | undefined;
    return () => {
      const arrival = cache.arrival();
      return andThen(readSlot(arrival), (slot) => {
        if (stocked?.slot !== slot.value) stocked = stockedFrom(slot.value, readerOf, resize);
        const { readRows, partOf } = stocked;
        return andThen(readRows(arrival), (rows) => ({ value: partOf(rows.value), source: worstSource([slot, rows]) }));
      });
    };
  }

  return (categoryId) => shelves.get(String(categoryId), (resize) => createShelf(categoryId, resize))();
}

export function shelfRoutes(route: ReadRoutes, readShelf: ShelfReader): void {
  route({
    paths: ['/shelf/:cid'],
    summary: 'The visible entries of a slot, each with its item. An entry whose item is not on sale is left out',
    params: Type.Object({ cid: Type.With(Id, { examples: [89] }) }),
    answer: TaotaoResult.schema(Shelf),
    read: ({ cid }) => readShelf(cid),
  });
}
