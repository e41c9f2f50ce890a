import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from './api.ts';
import type { Query } from './send-request.ts';

interface Options {
  enabled?: boolean;
  /** Milliseconds. */
  refetchInterval?: number;
  /** Show the last page or filter until the next has arrived. */
  keepPrevious?: boolean;
}

export function useApiQuery<Data>(path: string, query: Query = {}, options: Options = {}): UseQueryResult<Data> {
  const { keepPrevious, ...rest } = options;
  return useQuery<Data>({
    ...rest,
    queryKey: ['api', path, query],
    queryFn: ({ signal }) => api.get<Data>(path, query, signal),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
