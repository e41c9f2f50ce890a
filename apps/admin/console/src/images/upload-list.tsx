import { Button } from 'antd';
import type { ReactNode } from 'react';
import { explainError } from '../api/explain-error.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import type { Uploads } from './use-uploads.ts';
import './images.css';

/** The progress of all files together, and each file that was refused with its reason. */
export function UploadList({ uploads: { list, retry, dismiss } }: { uploads: Uploads }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  if (list.length === 0) return null;
  const failed = list.filter((upload) => upload.error);
  const summary = t.progress(list.filter((upload) => upload.done).length, list.length);
  // Sending a file is half of the way, and having it stored the other half.
  const progress = list.reduce((sum, upload) => sum + (upload.error ? 0 : (upload.sent + Number(upload.done)) / 2), 0);
  return (
    <div className="upload-list">
      <div className="toolbar">
        <span role="status">{summary}</span>
        <progress aria-label={summary} max={list.length} value={progress} />
        {failed.length > 0 && (
          <>
            <Button size="small" onClick={retry}>
              {common.retry}
            </Button>
            <Button size="small" type="text" onClick={dismiss}>
              {t.dismiss}
            </Button>
          </>
        )}
      </div>
      {failed.map(({ key, file, error }) => (
        <div key={key} role="alert" className="upload-failure">
          <strong>{file.name}</strong> {explainError(error)}
        </div>
      ))}
    </div>
  );
}
