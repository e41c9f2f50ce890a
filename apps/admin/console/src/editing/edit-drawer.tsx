import type { EntityModel } from '@taotao/model';
import { Alert, Button, ConfigProvider, Drawer, Form } from 'antd';
import { type ReactNode, useId } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useIsUploading } from '../images/use-uploads.ts';
import { useReturnFocus } from '../page/use-return-focus.ts';
import { useCanEdit } from '../session/use-actor.ts';
import type { Fields } from './changed-fields.ts';
import { ConflictNotice } from './conflict-notice.tsx';
import { messages } from './messages.ts';
import { useDiscardGuard } from './use-discard-guard.ts';
import { useFirstFieldFocus } from './use-first-field-focus.ts';
import { type RowFormOptions, useRowForm } from './use-row-form.ts';
import './editing.css';

/** A viewer reads the disabled form, so its text keeps its contrast. */
const READABLE = { token: { colorTextDisabled: '#44403c' } };

interface EditDrawerProps<Model extends EntityModel> extends RowFormOptions<Model> {
  title: string;
  width?: number;
  /** `Form.Item`s named as the API's fields, whose controls take and give the API's values. */
  children: ReactNode;
}

/** The form for any stored row. It sends only what changed, survives conflicts, and is read-only for viewers. */
export function EditDrawer<Model extends EntityModel>({
  title,
  width = 720,
  children,
  ...options
}: EditDrawerProps<Model>): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const name = useId();
  const focusFirstField = useFirstFieldFocus();
  useReturnFocus();
  const canEdit = useCanEdit();
  const uploading = useIsUploading();
  const { form, initialValues, isDirty, submit, saving, conflict, refusal } = useRowForm(options);
  const values = Form.useWatch((all: Fields) => all, { form, preserve: true });
  const mayDiscard = useDiscardGuard(() => uploading || isDirty());

  async function close(): Promise<void> {
    // The answer to a save closes the form that is open by then, so this one has to stay.
    if (!saving && (await mayDiscard())) options.onClose();
  }

  const footer = (
    <>
      {refusal && <Alert className="edit-refusal" type="error" showIcon title={refusal} />}
      <div className="toolbar">
        <span className="muted grow">{uploading ? t.uploading : values && isDirty() && t.unsaved}</span>
        <Button disabled={saving} onClick={close}>
          {canEdit ? common.cancel : common.close}
        </Button>
        {canEdit && (
          <Button type="primary" htmlType="submit" form={name} loading={saving} disabled={uploading}>
            {common.save}
          </Button>
        )}
      </div>
    </>
  );

  return (
    <Drawer open title={title} size={width} footer={footer} onClose={close}>
      {conflict && (
        <ConflictNotice
          key={String(conflict.theirs.etag)}
          model={options.model}
          conflict={conflict}
          values={values ?? {}}
          onTake={form.setFieldValue}
        />
      )}
      <Form
        ref={focusFirstField}
        form={form}
        name={name}
        className="edit-form"
        layout="vertical"
        disabled={!canEdit}
        inert={saving}
        initialValues={initialValues}
        scrollToFirstError={{ focus: true }}
        onFinish={submit}
      >
        <ConfigProvider theme={canEdit ? undefined : READABLE}>{children}</ConfigProvider>
      </Form>
    </Drawer>
  );
}
