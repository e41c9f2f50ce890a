import { FileExcelOutlined } from '@ant-design/icons';
import type { Encoding } from '@taotao/admin-api';
import { App, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { DropZone } from '../images/drop-zone.tsx';
import { FileButton } from '../images/file-button.tsx';
import { messages } from './messages.ts';

export interface Source {
  file?: File;
  encoding: Encoding;
}

interface ImportSourceProps {
  source: Source;
  disabled: boolean;
  onChange: (source: Source) => void;
}

export function ImportSource({ source: { file, encoding }, disabled, onChange }: ImportSourceProps): ReactNode {
  const t = useMessages(messages);
  const { message } = App.useApp();

  async function take([chosen]: File[]): Promise<void> {
    if (!chosen) return;
    try {
      // A copy, so that what is imported is what was checked, even if the file is saved again meanwhile.
      onChange({ file: new File([await chosen.arrayBuffer()], chosen.name), encoding });
    } catch {
      message.error(t.unreadable);
    }
  }

  return (
    <>
      <DropZone className="import-file" disabled={disabled} onFiles={take}>
        <FileExcelOutlined aria-hidden />
        <div className="grow">
          <div className="ellipsis">
            <strong>{file?.name ?? t.dropHere}</strong>
          </div>
          <span className="muted">{t.checkedFirst}</span>
        </div>
        <FileButton accept=".xlsx,.csv,.tsv,.txt" disabled={disabled} onFiles={take}>
          {file ? t.chooseAgain : t.choose}
        </FileButton>
      </DropZone>
      {!file?.name.toLowerCase().endsWith('.xlsx') && (
        <div className="toolbar">
          <span className="muted">{t.encoding}</span>
          <Radio.Group
            aria-label={t.encoding}
            disabled={disabled}
            options={[
              { value: 'utf-8', label: 'UTF-8' },
              { value: 'gb18030', label: t.gb18030 },
            ]}
            value={encoding}
            onChange={(event) => onChange({ file, encoding: event.target.value })}
          />
        </div>
      )}
    </>
  );
}
