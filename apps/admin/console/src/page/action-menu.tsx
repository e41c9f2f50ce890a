import { EllipsisOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useRef } from 'react';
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
  const button = useRef<HTMLButtonElement>(null);

  function choose(action: Action['run']): void {
    // The menu goes away, so a dialog needs the button to return the focus to.
    button.current?.focus();
    runner.run(action);
  }

  const items = actions
    .filter((action) => action !== false)
    .map(({ run, keys, ...item }) => ({ ...item, key: item.label, extra: keys, onClick: () => choose(run) }));
  if (items.length === 0) return null;
  return (
    <Dropdown trigger={['click']} placement="bottomRight" autoFocus destroyOnHidden menu={{ items }}>
      <Button
        ref={button}
        type="text"
        icon={<EllipsisOutlined />}
        aria-label={t.actionsFor(name)}
        aria-haspopup="menu"
      />
    </Dropdown>
  );
}
