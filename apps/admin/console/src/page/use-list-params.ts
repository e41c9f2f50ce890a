import { useSearchParams } from 'react-router';

interface ListParams {
  page: number;
  setPage: (page: number) => void;
  filter: (name: string) => string;
  /** Goes back to the first page. */
  setFilter: (name: string, value: string) => void;
}

/** A list's page and filters live in the address, so that a reload or a shared link shows the same rows. */
export function useListParams(): ListParams {
  const [params, setParams] = useSearchParams();

  function set(name: string, value: string): void {
    const next = new URLSearchParams(params);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }

  return {
    page: Math.max(1, Math.trunc(Number(params.get('page'))) || 1),
    setPage: (page) => set('page', String(page)),
    filter: (name) => params.get(name) ?? '',
    setFilter: set,
  };
}
