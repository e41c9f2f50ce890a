import type { UseQueryResult } from '@tanstack/react-query';
import type { TableProps } from 'antd';
import { useState } from 'react';
import type { Paged } from '../api/api.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { translate } from '../i18n/messages.ts';

interface Choice {
  /** Whether all that the filter finds are ticked, on every page. */
  all: boolean;
  /** The ticked rows, or with `all` the unticked. */
  ids: number[];
}

interface TickedList<Row, Filter> {
  query: UseQueryResult<Paged<Row>>;
  filter: Filter;
  /** Single ticks last from filter to filter, until this changes. */
  scope?: string;
  idOf: (row: Row) => number;
}

export interface Ticks<Row, Filter> {
  count: number;
  /** How many rows the filter finds. */
  total: number;
  isAll: boolean;
  /** The ticked rows, as admin takes them. */
  which: { ids: number[] } | { filter: Filter; except: number[] };
  setAll: (ticked: boolean) => void;
  /** For the table, whose row keys must be those ids. */
  rowSelection: TableProps<Row>['rowSelection'];
}

/** The ticks in a table of items. They last from page to page. */
export function useTicks<Row extends { title: string | null }, Filter>(
  list: TickedList<Row, Filter>,
): Ticks<Row, Filter> {
  const { query, filter, scope, idOf } = list;
  const [{ all, ids }, setChoice] = useState<Choice>({ all: false, ids: [] });
  const setAll = (ticked: boolean): void => setChoice({ all: ticked, ids: [] });
  const now = { scope, filter: JSON.stringify(filter) };
  const [last, setLast] = useState(now);
  if (last.filter !== now.filter) {
    setLast(now);
    if (all || last.scope !== scope) setAll(false);
  }
  const total = query.data?.total ?? 0;
  const shown = query.data?.rows.map(idOf) ?? [];
  return {
    count: all ? Math.max(0, total - ids.length) : ids.length,
    total,
    isAll: all,
    which: all ? { filter, except: ids } : { ids },
    setAll,
    rowSelection: {
      columnWidth: 48,
      selectedRowKeys: shown.filter((id) => ids.includes(id) !== all),
      onChange: (keys) =>
        setChoice({
          all,
          ids: [...ids.filter((id) => !shown.includes(id)), ...shown.filter((id) => keys.includes(id) !== all)],
        }),
      getCheckboxProps: (row) => ({
        'aria-label': translate(commonMessages).select(row.title ?? `#${idOf(row)}`),
        // Rows left over from the last filter are not among those that would be acted on.
        disabled: query.isPlaceholderData,
      }),
    },
  };
}
