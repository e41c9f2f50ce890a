import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PendingChanges } from '@taotao/admin/api';
import { useSyncExternalStore } from 'react';
import { api } from '../api/api.ts';
import { createStore } from '../shell/create-store.ts';

/** The `pendingId` of this browser's last save that is not live yet. */
export const awaitedSave = createStore<number | null>(null);

export function useAwaitedSave(): number | null {
  return useSyncExternalStore(awaitedSave.subscribe, awaitedSave.get);
}

/** Everyone's changes that wait to go live. `after` is the awaited save that the answer is known to follow. */
export function usePendingChanges(): UseQueryResult<PendingChanges & { after: number | null }> {
  const awaited = useAwaitedSave();
  return useQuery({
    queryKey: ['pending'],
    async queryFn() {
      const after = awaitedSave.get();
      return { ...(await api.get<PendingChanges>('/cache/pending')), after };
    },
    refetchInterval: ({ state }) => (awaited !== null || state.data?.count ? 500 : 5000),
  });
}
