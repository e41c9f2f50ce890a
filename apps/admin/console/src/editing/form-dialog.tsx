import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Form, Modal } from 'antd';
import { type ReactNode, useId, useState } from 'react';
import { explainError } from '../api/explain-error.ts';
import type { Intent } from '../api/send-request.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useReturnFocus } from '../page/use-return-focus.ts';
import { useFirstFieldFocus } from './use-first-field-focus.ts';

interface FormDialogProps<Values> {
  title: string;
  width?: number;
  okText?: string;
  /** Enter does not submit either. */
  okDisabled?: boolean;
  initialValues?: Partial<Values>;
  /** The dialog stays open if it gives false, or rejects, and then shows why. `intent` is the same for each try. */
  onSubmit: (values: Values, intent: Intent) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A question of one or a few fields. A stored row is edited in `EditDrawer` instead. */
export function FormDialog<Values extends object>(props: FormDialogProps<Values>): ReactNode {
  const { title, width = 460, okText, okDisabled, initialValues, onSubmit, onClose, children } = props;
  const t = useMessages(commonMessages);
  const name = useId();
  const focusFirstField = useFirstFieldFocus();
  useReturnFocus();
  const [intent] = useState({});
  const submit = useMutation({
    mutationFn: (values: Values) => onSubmit(values, intent),
    onSuccess: (done) => done === false || onClose(),
  });
  return (
    <Modal
      open
      title={title.replace(/…$/, '')}
      width={width}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <Form<Values>
        ref={focusFirstField}
        name={name}
        className="dialog-form"
        layout="vertical"
        requiredMark={false}
        initialValues={initialValues}
        onFinish={(values) => submit.isPending || submit.mutate(values)}
      >
        {children}
        {submit.error && <Alert type="error" showIcon title={explainError(submit.error)} />}
        <div className="toolbar toolbar-end">
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button type="primary" htmlType="submit" loading={submit.isPending} disabled={okDisabled}>
            {okText ?? t.save}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
