import type { DEFAULT_PAGE_ROWS, MAX_PAGE_ROWS } from '@taotao/common';
import { api } from './api.ts';
import type { Query } from './send-request.ts';

export interface Paged<Row> {
  total: number;
  rows: Row[];
}

export const PAGE_ROWS: typeof DEFAULT_PAGE_ROWS = 30;
const LARGEST_PAGE: typeof MAX_PAGE_ROWS = 100;

/** Gives the rows of a list one by one, and fetches each page only when it is reached. */
export async function* readRows<Row>(path: string, query: Query): AsyncGenerator<Row> {
  for (let page = 1; ; page++) {
    const { total, rows } = await api.get<Paged<Row>>(path, { ...query, page, rows: LARGEST_PAGE });
    yield* rows;
    if (page * LARGEST_PAGE >= total) return;
  }
}
