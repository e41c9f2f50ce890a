import type { UseQueryResult } from '@tanstack/react-query';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { explainError } from '../api/explain-error.ts';
import { ErrorState } from './error-state.tsx';
import { LoadingState } from './loading-state.tsx';

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query. A failed refresh keeps what is shown, so that no open form is lost. */
export function QueryView<Data>({ query, children }: QueryViewProps<Data>): ReactNode {
  if (query.data === undefined) {
    return query.error ? <ErrorState error={query.error} onRetry={() => query.refetch()} /> : <LoadingState />;
  }
  return (
    <>
      {query.error && <Alert banner type="error" title={explainError(query.error)} />}
      {children(query.data)}
    </>
  );
}
