// The fields that these pages use. rest's OpenAPI page lists them all.

export interface Content {
  id: number;
  title: string | null;
  subTitle: string | null;
  url: string | null;
  pic: string | null;
  pic2: string | null;
  /** HTML. */
  content: string | null;
}

export interface Item {
  id: number;
  title: string;
  /** HTML. */
  sellPoint: string | null;
  /** In fen. */
  price: number;
  num: number;
  barcode: string | null;
  /** Comma-separated URLs. */
  image: string | null;
  cid: number;
  status: number;
}

/** A branch, whose `n` is HTML, or a leaf in the form `/products/3.html|HTML`. */
export type MenuEntry = { u: string; n: string; i: MenuEntry[] } | string;

export interface Page {
  content: Record<number, Content[] | undefined>;
  menu: MenuEntry[];
  areas: { areaId: number; areaName: string }[];
}

export interface ItemList {
  total: number;
  rows: Item[];
}

export interface ItemDetails {
  item: Item | null;
  description: string | null;
  paramData: string | null;
}

/** The content categories that the home page draws. */
export const SLOTS = { banners: 89, ads: 90, news: 91 };
export const ITEMS_PER_PAGE = 20;
export const ON_SALE = 1;

/** The URL is relative, so the same files work at `/` and under a preview's path. */
async function read<Data>(path: string): Promise<Data> {
  const response = await fetch(`rest/${path}`, { signal: AbortSignal.timeout(15_000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const envelope: { data: Data } = await response.json();
  return envelope.data;
}

/** Every slot, the menu and the areas, in one request. */
export function readPage(): Promise<Page> {
  return read(`page?content=${Object.values(SLOTS).join(',')}&menu=1&areas=1`);
}

export function readItems(cid: number | null, page: number): Promise<ItemList> {
  return read(`item/list?${cid === null ? '' : `cid=${cid}&`}page=${page}&rows=${ITEMS_PER_PAGE}`);
}

export async function readItem(id: number): Promise<ItemDetails> {
  const [item, description, parameters] = await Promise.all([
    read<Item | null>(`item/info/${id}`),
    read<{ itemDesc: string | null } | null>(`item/desc/${id}`),
    read<{ paramData: string | null } | null>(`item/param/${id}`),
  ]);
  return { item, description: description?.itemDesc ?? null, paramData: parameters?.paramData ?? null };
}
