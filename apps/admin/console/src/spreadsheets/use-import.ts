import { useMutation } from '@tanstack/react-query';
import { type Encoding, historyApi, type ImportReport, spreadsheetApi } from '@taotao/admin-api';
import { useEffect, useRef, useState } from 'react';
import { call, read } from '../api/api.ts';
import { refusalOf } from '../api/api-error.ts';
import { EarlierTryArrived, randomKey, unansweredKey } from '../api/send-once.ts';
import { translate } from '../i18n/messages.ts';
import { useSave } from '../saving/use-save.ts';
import { messages } from './messages.ts';

interface ImportRun {
  file: File;
  encoding: Encoding;
  isDryRun: boolean;
  /** It repeats the run before it, which got no answer. */
  isRetry?: boolean;
}

interface Import {
  start: (run: ImportRun) => void;
  /** The last run. */
  run?: ImportRun;
  /** While it lasts: the key to ask admin with, and the share of the file that is sent. */
  progress?: { key: string; sent: number };
  report?: ImportReport;
  error: unknown;
}

async function newestChangeId(): Promise<number> {
  return (await read(historyApi.changes, { query: { rows: 1 } })).rows[0]?.id ?? 0;
}

/** A file with problems is refused, and the refusal carries the report. */
function reportOf(error: unknown): ImportReport {
  const report = refusalOf(error, 'import-invalid', 'import-conflict', 'import-too-large');
  if (!report) throw error;
  return report;
}

/** Imports the sale prices of this campaign, or else items. */
export function useImport(campaignId?: number): Import {
  const operation = campaignId === undefined ? spreadsheetApi.import : spreadsheetApi.importPrices;
  // Whatever file comes next after a lost answer, even on a reloaded page, may hold the same rows.
  const intent = campaignId === undefined ? 'import' : `import-${campaignId}`;
  // “Saved and live” would be untrue of a sale that has not begun.
  const done = campaignId === undefined ? undefined : translate(messages).pricesSaved;
  const { save } = useSave();
  const [progress, setProgress] = useState<Import['progress']>();
  const dryRun = useRef<AbortController>(undefined);
  useEffect(() => () => dryRun.current?.abort(), []);

  const sending = useMutation({
    async mutationFn({ file, encoding, isDryRun, isRetry }: ImportRun): Promise<ImportReport> {
      dryRun.current?.abort();
      dryRun.current = isDryRun ? new AbortController() : undefined;
      const key = randomKey();
      setProgress({ key, sent: 0 });
      const earlier = !isDryRun && !isRetry && unansweredKey(intent) ? await newestChangeId() : 0;
      // A check saves nothing, so it is no try of the import.
      const answer = call({ ...operation, saves: isDryRun ? undefined : true } as typeof spreadsheetApi.importPrices, {
        params: { id: campaignId as number },
        body: file,
        intent,
        query: { encoding, progress: key, dryRun: isDryRun ? '1' : '0' },
        onProgress: (sent) => setProgress({ key, sent }),
        signal: dryRun.current?.signal,
      }).then((saved) => {
        // This is the answer to an earlier import, which may have been undone since.
        if ((saved.data.changeId ?? Infinity) <= earlier) throw new EarlierTryArrived(saved);
        return saved;
      });
      return (isDryRun ? answer.then(({ data }) => data) : save(answer, done)).catch(reportOf);
    },
  });

  return {
    start: sending.mutate,
    run: sending.variables,
    progress: sending.isPending ? progress : undefined,
    report: sending.data,
    error: sending.error,
  };
}
