import { EllipsisOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useRunAction } from './use-run-action.ts';

export interface Action {
  label: string;
  /** If it rejects, a notice says why. */
  run: () => unknown;
  danger?: boolean;
  disabled?: boolean;
  /** The keyboard shortcut, as shown. */
  keys?: string;
}

interface ActionMenuProps {
  /** What the actions apply to, for screen readers. */
  name: string;
  /** `false` stands for an action that this operator or this row does not have. */
  actions: (Action | false)[];
}

export function ActionMenu({ name, actions }: ActionMenuProps): ReactNode {
  const t = useMessages(commonMessages);
  const runner = useRunAction();
  const items = actions
    .filter((action) => action !== false)
    .map(({ run, keys, ...item }) => ({ ...item, key: item.label, extra: keys, onClick: () => runner.run(run) }));
  if (items.length === 0) return null;
  return (
    <Dropdown trigger={['click']} placement="bottomRight" autoFocus destroyOnHidden menu={{ items }}>
      <Button type="text" icon={<EllipsisOutlined />} aria-label={t.actionsFor(name)} aria-haspopup="menu" />
    </Dropdown>
  );
}
