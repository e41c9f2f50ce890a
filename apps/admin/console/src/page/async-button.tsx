import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useRunAction } from './use-run-action.ts';

/** A button that is busy until its action ends, so that a double click acts once. A failure is shown as a notice. */
export function AsyncButton({ onClick, ...button }: ButtonProps & { onClick: () => unknown }): ReactNode {
  const { run, running } = useRunAction();
  return <Button {...button} loading={running} onClick={() => run(onClick)} />;
}
