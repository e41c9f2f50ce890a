import { KeyOutlined } from '@ant-design/icons';
import type { ApiToken, IssuedApiToken, NewApiToken } from '@taotao/admin/api';
import { Alert, Button, Form, Input, Table, Typography } from 'antd';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { FormDialog } from '../editing/form-dialog.tsx';
import { REQUIRED_TEXT } from '../editing/text-rules.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { AddButton } from '../page/add-button.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { Page } from '../page/page.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useConfirm } from '../page/use-confirm.ts';
import { useSave } from '../saving/use-save.ts';
import { messages as sessionMessages } from '../session/messages.ts';
import { TimeText } from '../time/time-text.tsx';
import { messages as userMessages } from '../users/messages.ts';
import { RoleField } from '../users/role-field.tsx';
import { messages } from './messages.ts';

export function TokensPage(): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const roles = useMessages(sessionMessages);
  const { role: roleLabel } = useMessages(userMessages);
  const confirm = useConfirm();
  const { save } = useSave();
  const query = useApiQuery<ApiToken[]>('/tokens');
  const [creating, setCreating] = useState(false);
  const [issued, setIssued] = useState<IssuedApiToken>();

  async function revoke({ id, name }: ApiToken): Promise<void> {
    if (!(await confirm({ title: t.revokeQuestion(name), content: t.revokeEffect, okText: t.revoke, danger: true })))
      return;
    await save(api.delete(`/tokens/${id}`), t.revoked);
    if (issued?.id === id) setIssued(undefined);
  }

  const addButton = <AddButton onClick={() => setCreating(true)}>{t.newToken}</AddButton>;
  const revokeButton = (token: ApiToken): ReactNode => (
    <AsyncButton size="small" danger onClick={() => revoke(token)}>
      {t.revoke}
    </AsyncButton>
  );

  return (
    <Page title={t.title} description={t.description} actions={addButton}>
      {issued && (
        <Alert
          type="success"
          title={t.issued(issued.name)}
          description={
            <>
              <Typography.Text copyable={{ text: issued.token }}>
                <code>{issued.token}</code>
              </Typography.Text>
              <div>{t.shownOnce}</div>
            </>
          }
          action={<Button onClick={() => setIssued(undefined)}>{t.done}</Button>}
        />
      )}
      <Panel flush>
        <QueryView query={query}>
          {(tokens) => (
            <Table<ApiToken>
              rowKey="id"
              size="middle"
              dataSource={tokens}
              pagination={false}
              locale={{ emptyText: <EmptyState icon={<KeyOutlined />} title={t.none} hint={t.noneHint} /> }}
              columns={[
                { title: common.name, dataIndex: 'name' },
                { title: roleLabel, render: (_, token) => roles[token.role] },
                { title: common.created, render: (_, token) => <TimeText at={token.created} /> },
                { width: 110, align: 'right', render: (_, token) => revokeButton(token) },
              ]}
            />
          )}
        </QueryView>
      </Panel>
      {creating && (
        <FormDialog<NewApiToken>
          title={t.newToken}
          okText={t.create}
          initialValues={{ role: 'viewer' }}
          onSubmit={async (token) => setIssued(await save(api.post<IssuedApiToken>('/tokens', token)))}
          onClose={() => setCreating(false)}
        >
          <Form.Item name="name" label={common.name} extra={t.nameHint} rules={[REQUIRED_TEXT]}>
            <Input maxLength={50} />
          </Form.Item>
          <RoleField />
        </FormDialog>
      )}
    </Page>
  );
}
