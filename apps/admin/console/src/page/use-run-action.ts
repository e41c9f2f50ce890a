import { useMutation } from '@tanstack/react-query';
import { App } from 'antd';
import { explainError } from '../api/explain-error.ts';

/** Runs what a button or a menu does, and shows a notice if it fails. */
export function useRunAction(): { run: (action: () => unknown) => void; running: boolean } {
  const { message } = App.useApp();
  const { mutate, isPending } = useMutation({
    mutationFn: async (action: () => unknown) => action(),
    onError: (error) => void message.error(explainError(error), 6),
  });
  return { run: mutate, running: isPending };
}
