import { useQuery } from '@tanstack/react-query';
import { historyApi, resourceOf } from '@taotao/admin-api';
import type { AnyRow, EntityModel, EntityName } from '@taotao/model';
import { read } from '../api/api.ts';
import { ignoreMissing } from '../api/api-error.ts';

type NamedModel = EntityModel & { name: EntityName; titleField: string };

async function readName(model: NamedModel, id: number): Promise<{ name: unknown; isGone: boolean }> {
  const row: AnyRow | undefined = await read(resourceOf(model).read, { params: { id } }).catch(ignoreMissing);
  if (row) return { name: row[model.titleField], isGone: false };
  const { rows } = await read(historyApi.revisions, { query: { entity: model.name, entityId: id, rows: 1 } });
  return { name: rows[0]?.label, isGone: true };
}

/** A row's title, or its id until that is known. A deleted row has the last title that the history knows. */
export function useRowName(model: NamedModel, id: number): { name: string; isGone: boolean } {
  const { data } = useQuery({ queryKey: ['api', 'name', model.name, id], queryFn: () => readName(model, id) });
  return { name: String(data?.name || `#${id}`), isGone: data?.isGone ?? false };
}
