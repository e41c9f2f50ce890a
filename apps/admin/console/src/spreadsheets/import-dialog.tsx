import { LoadingOutlined } from '@ant-design/icons';
import { spreadsheetApi } from '@taotao/admin-api';
import { Alert, Button, Modal, Progress, Result } from 'antd';
import { type ReactNode, useState } from 'react';
import { explainError } from '../api/explain-error.ts';
import { AnswerLost, EarlierTryArrived } from '../api/send-once.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { useUndo } from '../history/use-undo.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { AsyncButton } from '../page/async-button.tsx';
import { ImportFindings } from './import-findings.tsx';
import { ImportSource, type Source } from './import-source.tsx';
import { messages } from './messages.ts';
import './spreadsheets.css';
import { useImport } from './use-import.ts';

interface ImportDialogProps {
  title: string;
  /** Whose sale prices the file holds. Without it, the file holds items. */
  campaignId?: number;
  /** Shown until a file is chosen. */
  rules: string[];
  /** Shown until the import is saved. */
  caution?: string;
  confirmText: (rowCount: number) => string;
  onClose: () => void;
}

function ImportProgress({ progressKey, sent }: { progressKey: string; sent: number }): ReactNode {
  const t = useMessages(messages);
  const params = { key: progressKey };
  const { data } = useApiQuery(spreadsheetApi.progress, { params, enabled: sent === 1, refetchInterval: 300 });
  const phase = sent < 1 ? 'uploading' : (data?.phase ?? 'reading');
  const share = sent < 1 ? sent : data?.total ? data.done / data.total : 0;
  return (
    <div role="status">
      <div className="toolbar">
        <LoadingOutlined aria-hidden />
        <span className="grow">{t[phase]}</span>
        {data && <span className="muted amount">{t.rows(data.done)}</span>}
      </div>
      <Progress
        aria-label={t[phase]}
        percent={Math.floor(share * 100)}
        status="active"
        strokeColor="var(--accent)"
        showInfo={false}
      />
    </div>
  );
}

/** Every choice of file or encoding starts a dry run, and only a clean one can be saved. */
export function ImportDialog({
  title,
  campaignId,
  rules,
  caution,
  confirmText,
  onClose,
}: ImportDialogProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const undo = useUndo();
  const [source, setSource] = useState<Source>({ encoding: 'utf-8' });
  const { start, run, progress, report, error } = useImport(campaignId);
  const isSaving = run?.isDryRun === false && progress !== undefined;
  const rowCount = report?.errorCount === 0 ? report.created + report.updated : 0;

  function check({ file, encoding }: Source): void {
    setSource({ file, encoding });
    if (file) start({ file, encoding, isDryRun: true });
  }

  const dialog = (body: ReactNode, footer: ReactNode): ReactNode => (
    <Modal
      open
      centered
      title={title}
      width={860}
      footer={footer}
      mask={{ closable: false }}
      closable={!isSaving}
      onCancel={() => isSaving || onClose()}
    >
      <div className="import-dialog">{body}</div>
    </Modal>
  );

  if (report?.changeId) {
    const change = { id: report.changeId };
    return dialog(
      <Result status="success" title={t.done} subTitle={t.doneCounts(report.created, report.updated)} />,
      <>
        <AsyncButton onClick={async () => (await undo(change)) && onClose()}>{t.undo}</AsyncButton>
        <Button type="primary" autoFocus onClick={onClose}>
          {common.close}
        </Button>
      </>,
    );
  }

  // After a lost answer, a check would count the import's own rows as new or as conflicts.
  const retry = (): void => (run && error instanceof AnswerLost ? start({ ...run, isRetry: true }) : check(source));
  return dialog(
    <>
      {caution && <Alert type="warning" showIcon title={caution} />}
      <ImportSource source={source} disabled={isSaving} onChange={check} />
      {!run && (
        <ul className="import-rules">
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      )}
      {progress && <ImportProgress progressKey={progress.key} sent={progress.sent} />}
      {Boolean(error) && (
        <Alert
          type="error"
          showIcon
          title={error instanceof EarlierTryArrived ? t.earlierArrived : explainError(error)}
          action={
            <Button size="small" onClick={retry}>
              {common.retry}
            </Button>
          }
        />
      )}
      {report && <ImportFindings report={report} />}
    </>,
    <>
      <Button disabled={isSaving} onClick={onClose}>
        {common.cancel}
      </Button>
      <Button
        type="primary"
        disabled={rowCount === 0 && !isSaving}
        loading={isSaving}
        onClick={() => run && start({ ...run, isDryRun: false })}
      >
        {rowCount > 0 ? confirmText(rowCount) : t.import}
      </Button>
    </>,
  );
}
