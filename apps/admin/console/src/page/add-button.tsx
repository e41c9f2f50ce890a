import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useCanEdit } from '../session/use-actor.ts';

/** A page's main action. A viewer has none. */
export function AddButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={onClick}>
      {children}
    </Button>
  );
}
