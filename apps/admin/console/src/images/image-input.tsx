import { UploadOutlined } from '@ant-design/icons';
import { ConfigProvider, Input } from 'antd';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { DropZone } from './drop-zone.tsx';
import { FileButton } from './file-button.tsx';
import { messages } from './messages.ts';
import { Thumbnail } from './thumbnail.tsx';
import { UploadList } from './upload-list.tsx';
import { useUploads } from './use-uploads.ts';

interface ImageInputProps {
  id?: string;
  value?: string | null;
  onChange?: (url: string) => void;
}

export function ImageInput({ id, value, onChange }: ImageInputProps): ReactNode {
  const t = useMessages(messages);
  const readOnly = ConfigProvider.useConfig().componentDisabled;
  const uploads = useUploads((url) => onChange?.(url));
  const upload = (files: File[]): void => uploads.add(files.slice(0, 1));
  return (
    <DropZone disabled={readOnly} onFiles={upload}>
      <div className="image-input">
        <Thumbnail url={value} width={110} height={56} />
        <Input
          id={id}
          allowClear
          placeholder={readOnly ? undefined : t.dropOrPaste}
          value={value ?? ''}
          onChange={(event) => onChange?.(event.target.value.trim())}
          onPaste={({ clipboardData }) => clipboardData.files.length > 0 && upload([...clipboardData.files])}
        />
        {!readOnly && (
          <FileButton icon={<UploadOutlined aria-hidden />} onFiles={upload}>
            {t.upload}
          </FileButton>
        )}
      </div>
      <UploadList uploads={uploads} />
    </DropZone>
  );
}
