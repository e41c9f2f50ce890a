import type { UseQueryResult } from '@tanstack/react-query';
import type { ParamTemplate } from '@taotao/admin/api';
import type { Paged } from '../../api/paged.ts';
import { useApiQuery } from '../../api/use-api-query.ts';

/** An adopted category may have several templates. The first is the one in use. */
export function useTemplateOf(itemCatId: number | undefined): UseQueryResult<Paged<ParamTemplate>> {
  return useApiQuery('/param-templates', { itemCatId, rows: 1 }, { enabled: itemCatId !== undefined });
}
