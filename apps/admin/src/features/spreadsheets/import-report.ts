import { type ImportChange, type ImportError, type ImportReport, MAX_LISTED, refuse } from '@taotao/admin-api';
import type { Refusal } from '@taotao/common';

export function emptyReport(ignoredColumns: string[] = []): ImportReport {
  const counts = { created: 0, updated: 0, unchanged: 0, errorCount: 0, conflictCount: 0 };
  return { ...counts, changes: [], errors: [], ignoredColumns, changeId: null };
}

const isConflict = ({ code }: ImportError): boolean => code === 'conflict' || code === 'possible-conflict';

export function addError(report: ImportReport, error: ImportError): ImportReport {
  report.errorCount++;
  if (isConflict(error)) report.conflictCount++;
  if (report.errors.length < MAX_LISTED) report.errors.push(error);
  return report;
}

/** Counts a row by its errors, or else by what it changes. */
export function addRow(report: ImportReport, errors: ImportError[], change: ImportChange | undefined): void {
  for (const error of errors) addError(report, error);
  if (errors.length > 0) {
    const isListed = errors.some(isConflict) && report.conflictCount <= MAX_LISTED;
    if (change && isListed) report.changes.push({ ...change, kind: 'conflict' });
  } else if (!change) report.unchanged++;
  else if (++report[change.kind === 'create' ? 'created' : 'updated'] <= MAX_LISTED) report.changes.push(change);
}

const PAST_A_LIMIT = [
  'too-many-rows',
  'too-many-prices',
  'unpacked-too-large',
  'cell-too-long',
  'row-too-long',
  'too-many-columns',
];

/** The answer to a file with errors. It names the first, and carries the whole report. */
export function refusalOf(report: ImportReport): Refusal {
  if (report.conflictCount === report.errorCount) return refuse('import-conflict', report);
  const isTooLarge = report.errors.some(({ code }) => PAST_A_LIMIT.includes(code));
  return refuse(isTooLarge ? 'import-too-large' : 'import-invalid', report);
}
