import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { connectionOptionsOf } from '@taotao/database';
import { type AnyRow, type Edit, salePrice } from '@taotao/model';
import ZongJi, { type AnyBinlogEvent, type BinlogEventByName } from '@vlasky/zongji';

/** A place between two events. */
export interface Position {
  file: string;
  offset: number;
  /** Tells the file from an earlier one of the same name. */
  fileCreatedAt?: number;
}

/** Reading from the same position would fail in the same way. */
export class UnreadableBinlogError extends Error {}

export type BinlogEvent =
  | { type: 'begin' | 'commit' }
  /** By lower-case column name. A column that the server did not log is absent. */
  | { type: 'rows'; table: string; edits: Edit<AnyRow>[] }
  | { type: 'statement'; database: string; sql: string }
  /** Rows changed that cannot be told: in this table, or without one, anywhere. */
  | { type: 'unreadable'; table?: string };

export interface ReaderOptions {
  url: string;
  database: string;
  /** The rows of other tables are passed over. Statements are given whatever their database. */
  tables: string[];
  from: Position;
  onEvent(event: BinlogEvent): void;
}

type RowsEvent = BinlogEventByName<'writerows' | 'updaterows' | 'deleterows'>;
/** Which columns each image has. zongji gives null for the others, and leaves these out of its types. */
type Bitmaps = Partial<Record<'columns_present_bitmap' | 'columns_present_bitmap2', Buffer>>;

const ER_READING_BINLOG = 1236;
const ROWS_EVENTS = ['writerows', 'updaterows', 'deleterows'];
/** Some 5,000 items. Past this, decoding a transaction would take longer than reloading what it changed. */
const MAX_DECODED_BYTES = 2 * 1024 * 1024;
/** So that a whole campaign's prices are decoded: those that are not armed must leave the cache alone. */
const WEIGHT_OF_PRICES = 1 / 4;
/** zongji reports these as an error, and then gives the event all the same. */
const UNDECODABLE = /binlog_transaction_compression|binlog_row_value_options/;

/** The server's binlog from one position on. It is the only code that knows zongji. */
export class BinlogReader {
  /** Resolves once the server sends, if it ever does. */
  readonly opened: Promise<void>;
  /** Rejects with the error that ends the stream. */
  readonly failed: Promise<never>;
  readonly #zongji: ZongJi;
  readonly #options: ReaderOptions;
  readonly #tablesInTransaction = new Set<string>();
  #bytesInTransaction = 0;
  #fileCreatedAt: number | undefined;
  #isOpen = false;

  constructor(options: ReaderOptions) {
    this.#options = options;
    const zongji = new ZongJi(connectionOptionsOf(options.url));
    this.#zongji = zongji;
    this.failed = new Promise((_resolve, reject) => {
      zongji.on('error', (error: Error & { errno?: number; fatal?: boolean }) => {
        if (UNDECODABLE.test(error.message)) return;
        const isUnreadable = error.errno === ER_READING_BINLOG || (error.errno === undefined && !error.fatal);
        reject(isUnreadable ? new UnreadableBinlogError(error.message) : error);
        this.close();
      });
    });
    this.opened = new Promise((resolve) => {
      zongji.on('binlog', (event) => {
        if (!this.#isOpen && is(event, 'format')) {
          const { file, fileCreatedAt = event.timestamp } = options.from;
          if (fileCreatedAt !== event.timestamp) return void zongji.emit('error', new Error(`${file} was begun anew`));
          this.#isOpen = true;
          resolve();
        }
        this.#translate(event);
      });
    });
    // The server drops the older of two readers with one id, and real replicas have low ones.
    const serverId = randomInt(2 ** 31, 2 ** 32);
    zongji.start({ serverId, filename: options.from.file, position: options.from.offset, ...this.#filters() });
  }

  /** Where a new reader would miss nothing. It stays before a transaction's rows until their `commit` is given. */
  get position(): Position {
    const { filename = '', position = 0 } = this.#zongji.options;
    return { file: filename, offset: position, fileCreatedAt: this.#fileCreatedAt };
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get bytesReceived(): number {
    return (this.#zongji.connection as { stream?: Socket } | null)?.stream?.bytesRead ?? 0;
  }

  close(): void {
    if (!this.#zongji.stopped) this.#zongji.stop();
  }

  get #isSkippingRows(): boolean {
    return this.#bytesInTransaction > MAX_DECODED_BYTES;
  }

  #filters(): { includeSchema: Record<string, string[]>; excludeEvents: string[] } {
    const { database, tables } = this.#options;
    return { includeSchema: { [database]: tables }, excludeEvents: this.#isSkippingRows ? ROWS_EVENTS : [] };
  }

  #translate(event: AnyBinlogEvent): void {
    const { onEvent } = this.#options;
    if (is(event, 'rotate', 'format')) {
      this.#fileCreatedAt = is(event, 'format') ? event.timestamp : undefined;
    } else if (is(event, 'gtid', 'anonymousgtid', 'mariadbgtid')) {
      this.#tablesInTransaction.clear();
      this.#setBytesInTransaction(0);
      onEvent({ type: 'begin' });
    } else if (is(event, 'tablemap')) {
      this.#tablesInTransaction.add(event.tableName);
      if (this.#isSkippingRows) this.#giveUpOnTables();
    } else if (is(event, 'writerows', 'updaterows', 'deleterows')) {
      const table = event.tableMap[event.tableId]?.tableName ?? '';
      onEvent({ type: 'rows', table, edits: editsOf(event) });
      const weight = table === salePrice.table ? WEIGHT_OF_PRICES : 1;
      this.#setBytesInTransaction(this.#bytesInTransaction + event.size * weight);
      if (this.#isSkippingRows) this.#giveUpOnTables();
    } else if (is(event, 'partialupdaterows')) {
      this.#giveUpOnTables();
    } else if (is(event, 'query')) {
      onEvent({ type: 'statement', database: event.schema, sql: event.query });
    } else if (is(event, 'xid', 'xaprepare')) {
      onEvent({ type: 'commit' });
    } else if (is(event, 'transactionpayload', 'unknown')) {
      onEvent({ type: 'unreadable' });
    }
  }

  #setBytesInTransaction(bytes: number): void {
    const wasSkipping = this.#isSkippingRows;
    this.#bytesInTransaction = bytes;
    // On a running stream, `start` only replaces the filters.
    if (this.#isSkippingRows !== wasSkipping) this.#zongji.start(this.#filters());
  }

  #giveUpOnTables(): void {
    for (const table of this.#tablesInTransaction) this.#options.onEvent({ type: 'unreadable', table });
  }
}

function is<Name extends ReturnType<AnyBinlogEvent['getEventName']>>(
  event: AnyBinlogEvent,
  ...names: Name[]
): event is BinlogEventByName<Name> {
  return (names as string[]).includes(event.getEventName());
}

function editsOf(event: RowsEvent & Bitmaps): Edit<AnyRow>[] {
  const columns = event.tableMap[event.tableId]?.columns ?? [];
  function imageReader(bitmap: Buffer | undefined): (row: AnyRow) => AnyRow {
    const logged = columns.filter((_, index) => (bitmap?.[index >> 3] ?? 0) & (1 << (index & 7)));
    return (row) => Object.fromEntries(logged.map(({ name }) => [name.toLowerCase(), row[name]]));
  }
  const first = imageReader(event.columns_present_bitmap);
  const second = imageReader(event.columns_present_bitmap2);
  if (is(event, 'writerows')) return event.rows.map((row) => ({ before: null, after: first(row) }));
  if (is(event, 'deleterows')) return event.rows.map((row) => ({ before: first(row), after: null }));
  return event.rows.map(({ before, after }) => ({ before: first(before), after: second(after) }));
}
