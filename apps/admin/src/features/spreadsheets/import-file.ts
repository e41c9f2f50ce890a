import type { Encoding, ImportProgress, ImportReport } from '@taotao/admin-api';
import { TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import type { Dependencies } from '../../engine/dependencies.ts';
import type { ReceivedFile } from '../../engine/routes/receive-file.ts';
import type { Change } from '../../engine/writes/change.ts';
import { type Origin, write } from '../../engine/writes/write.ts';
import type { HeaderRules } from './header.ts';
import { UnreadableFile } from './import-error.ts';
import { addError, emptyReport, refusalOf } from './import-report.ts';
import { readTable, type Table, type TableRow } from './read-table.ts';

/** One pass over a file's rows. A dry run has no `change`. */
export interface ImportRun {
  db: Database;
  batches: Iterable<TableRow[]>;
  report: ImportReport;
  change?: Change;
}

/** What a kind of file has of its own. */
export interface Importer {
  header: HeaderRules;
  /** May refuse the file before the database is touched. */
  vet?(table: Table): void;
  /** Adds each row to the report. What it has saved is rolled back if the report ends with an error. */
  run(run: ImportRun): Promise<void>;
}

interface ImportJob {
  file: ReceivedFile;
  encoding: Encoding;
  isDryRun: boolean;
  onProgress: (progress: ImportProgress) => void;
}

/** A dry run and a real import take the same path and give the same report. */
export async function importFile(
  dependencies: Dependencies,
  origin: Origin,
  importer: Importer,
  { file, encoding, isDryRun, onProgress }: ImportJob,
): Promise<TaotaoResult<ImportReport>> {
  function* batchesOf(table: Table): Generator<TableRow[]> {
    let done = 0;
    for (const rows of table.batches()) {
      yield rows;
      done += rows.length;
      onProgress({ phase: isDryRun ? 'checking' : 'saving', done, total: table.rowCount });
    }
  }

  async function run(db: Database, table: Table, change?: Change): Promise<ImportReport> {
    const report = emptyReport(table.ignoredColumns);
    await importer.run({ db, batches: batchesOf(table), report, change });
    if (report.errorCount > 0) throw refusalOf(report);
    return { ...report, changeId: change?.id ?? null };
  }

  try {
    const onRead = (done: number): void => onProgress({ phase: 'reading', done, total: null });
    const table = await readTable(file.bytes, encoding, importer.header, onRead);
    importer.vet?.(table);
    if (isDryRun) return TaotaoResult.ok(await run(dependencies.db, table));
    const intent = { action: 'import', note: file.name } as const;
    return await write(dependencies, origin, intent, (change) => run(change.trx, table, change));
  } catch (error) {
    throw error instanceof UnreadableFile ? refusalOf(addError(emptyReport(), error.error)) : error;
  }
}
