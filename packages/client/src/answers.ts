import type {
  area,
  Fields,
  FieldsWith,
  item,
  itemDescription,
  itemParameters,
  JAVA_CONTENT_FIELDS,
  JAVA_ITEM_FIELDS,
  ValueOf,
} from '@taotao/model';

// Times are epoch milliseconds, and prices are whole fen. On a server all callers share an answer, so none may change it.

declare function rowOf<F extends Fields, Public extends Fields = FieldsWith<F, 'public'>>(): {
  // Taken apart and joined again, or `tsc` would name `ValueOf`.
  readonly [Name in keyof Public]: Exclude<ValueOf<Public[Name]>, null> | Extract<ValueOf<Public[Name]>, null>;
};

/** Never run. `tsc` spells an inferred type out, so the published declarations need no model. */
const rows = {
  content: rowOf<typeof JAVA_CONTENT_FIELDS>(),
  item: rowOf<typeof JAVA_ITEM_FIELDS>(),
  listedItem: rowOf<typeof item.fields>(),
  itemDescription: rowOf<typeof itemDescription.fields>(),
  itemParameters: rowOf<typeof itemParameters.fields>(),
  area: rowOf<typeof area.fields>(),
};

export type Content = typeof rows.content;
export type Item = typeof rows.item;
/** An item as lists, batches and shelves give it. A sale is running exactly when `price` is below `listPrice`. */
export type ListedItem = typeof rows.listedItem & {
  readonly listPrice: number;
  /** Null outside a sale, and in one that has no end. */
  readonly saleEndsAt: number | null;
};
export type ItemDescription = typeof rows.itemDescription;
export type ItemParameters = typeof rows.itemParameters;
export type Area = typeof rows.area;

export interface ShelfEntry {
  readonly content: Content & { readonly itemId: number | null };
  /** Null if the content names none. */
  readonly item: ListedItem | null;
}

export interface Category {
  readonly id: number;
  /** 0 at the top level. */
  readonly parentId: number;
  /** Plain text. */
  readonly name: string;
}

/** A leaf is `/products/3.html|name`. Names are HTML. */
export type MenuNode = string | { readonly u: string; readonly n: string; readonly i: readonly MenuNode[] };

export interface ItemList {
  readonly total: number;
  readonly rows: readonly ListedItem[];
}

/** A part that was not asked for is null. */
export interface Page {
  readonly content: Readonly<Record<number, readonly Content[]>> | null;
  readonly shelf: Readonly<Record<number, readonly ShelfEntry[]>> | null;
  readonly menu: readonly MenuNode[] | null;
  readonly areas: readonly Area[] | null;
}
