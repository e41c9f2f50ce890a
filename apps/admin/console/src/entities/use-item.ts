import { itemApi } from '@taotao/admin-api';
import type { Item } from '@taotao/model';
import { useApiQuery } from '../api/use-api-query.ts';

/** The item that an entry names, once it is read. */
export function useItem(id: number | null | undefined): Item | undefined {
  return useApiQuery(itemApi.read, { params: { id: id ?? 0 }, enabled: Boolean(id) }).data;
}
