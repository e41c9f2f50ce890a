import { useSearchParams } from 'react-router';

type Changes = Record<string, string | number | undefined>;

interface ListParams {
  page: number;
  search?: string;
  numberOf: (name: string) => number | undefined;
  /** Goes back to the first page, unless the changes name one. */
  change: (changes: Changes) => void;
}

/** A list's filter and page live in the address, so that they survive a reload and can be sent to a colleague. */
export function useListParams(): ListParams {
  const [params, setParams] = useSearchParams();
  const numberOf = (name: string): number | undefined => Number(/^\d{1,15}$/.exec(params.get(name) ?? '')) || undefined;

  function change(changes: Changes): void {
    const next = Object.entries({ ...Object.fromEntries(params), page: undefined, ...changes });
    const given = next.filter(([, value]) => value).map(([name, value]): [string, string] => [name, String(value)]);
    setParams(given, { replace: 'search' in changes });
  }

  return { page: numberOf('page') ?? 1, search: params.get('search') || undefined, numberOf, change };
}
