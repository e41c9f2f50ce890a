import { type FileOptions, sessionApi } from '@taotao/admin-api';
import { Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { read } from '../api/api.ts';
import { FormDialog } from '../editing/form-dialog.tsx';
import { useLanguage } from '../i18n/language.ts';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';

interface ExportDialogProps {
  title: string;
  /** Of the file, without its extension. */
  name: string;
  /** Also gets the values of any fields among the children. */
  addressOf: (options: FileOptions) => string | Promise<string>;
  onClose: () => void;
  children?: ReactNode;
}

const FORMATS = [
  { value: 'xlsx', label: 'Excel (XLSX)' },
  { value: 'csv', label: 'CSV' },
];

export function ExportDialog({ title, name, addressOf, onClose, children }: ExportDialogProps): ReactNode {
  const t = useMessages(messages);
  const lang = useLanguage();

  async function download(values: FileOptions): Promise<void> {
    // A download would not wait for a new sign-in.
    await read(sessionApi.read);
    const link = document.createElement('a');
    link.href = await addressOf({ ...values, lang });
    link.download = `${name}.${values.format}`;
    link.click();
  }

  return (
    <FormDialog<FileOptions>
      title={title}
      okText={t.download}
      initialValues={{ format: 'xlsx' }}
      onSubmit={download}
      onClose={onClose}
    >
      <Form.Item name="format" label={t.format} extra={t.exportHint}>
        <Radio.Group block optionType="button" options={FORMATS} />
      </Form.Item>
      {children}
    </FormDialog>
  );
}
