import { UserOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { lazyDialog } from '../page/lazy-dialog.tsx';
import { useRunAction } from '../page/use-run-action.ts';
import { messages } from '../session/messages.ts';
import { signOut } from '../session/session-query.ts';
import { useActor } from '../session/use-actor.ts';

const ChangePasswordDialog = lazyDialog(() => import('./change-password-dialog.tsx'));

export function AccountMenu(): ReactNode {
  const t = useMessages(messages);
  const { run } = useRunAction();
  const { name, role } = useActor();
  const [changingPassword, setChangingPassword] = useState(false);
  const items = [
    { key: 'password', label: t.changePassword, onClick: () => setChangingPassword(true) },
    { key: 'out', label: t.signOut, onClick: () => run(signOut) },
  ];
  return (
    <>
      <Dropdown trigger={['click']} placement="topLeft" autoFocus destroyOnHidden menu={{ items }}>
        <Button type="text" icon={<UserOutlined aria-hidden />} aria-haspopup="menu" title={t[role]}>
          <span className="sidebar-text ellipsis">{name}</span>
        </Button>
      </Dropdown>
      {changingPassword && <ChangePasswordDialog onClose={() => setChangingPassword(false)} />}
    </>
  );
}
