import { cachePrefix, PUBLIC_TABLES } from '@taotao/model';
import { parsePrefixes } from '../outbox/outbox-queries.ts';
import { PrefixSet } from '../outbox/prefix-set.ts';
import { prefixesOfRow, prefixesOfStatement, prefixesOfTable } from './affected-prefixes.ts';
import type { BinlogEvent } from './binlog-reader.ts';
import { type Cascade, prefixesOfCascades } from './cascades.ts';

const OUTBOX = 'tt_outbox';
const MODELS = new Map(PUBLIC_TABLES.map((model) => [model.table, model]));
export const FOLLOWED_TABLES = [...MODELS.keys(), OUTBOX];

const XA_STATEMENT = /^XA (END|COMMIT|ROLLBACK) (\S+)/;
const MAX_PREPARED = 1000;
/** Unlike other commits, an `XA COMMIT` can take effect a moment after one that was logged later. */
const XA_REPEAT_MS = 500;

/** Turns the binlog's events into the prefixes that each transaction invalidates. */
export class Transactions {
  readonly #database: string;
  readonly #cascades: Cascade[];
  readonly #onChange: (prefixes: string[]) => void;
  /** By XA id: transactions whose rows are logged, and which may commit much later. */
  readonly #prepared = new Map<string, string[]>();
  #changed = new PrefixSet();
  /** What the transaction put in the outbox. It is then a save of admin's, and those prefixes are on their way. */
  #enqueued: string[] = [];

  constructor(database: string, cascades: Cascade[], onChange: (prefixes: string[]) => void) {
    this.#cascades = cascades;
    this.#database = database;
    this.#onChange = onChange;
  }

  read(event: BinlogEvent): void {
    switch (event.type) {
      case 'begin':
        this.#changed = new PrefixSet();
        this.#enqueued = [];
        break;
      case 'rows': {
        const model = MODELS.get(event.table);
        for (const edit of event.edits) {
          this.#changed.add(prefixesOfCascades(this.#cascades, event.table, edit));
          if (model) this.#changed.add(prefixesOfRow(model, edit));
          if (event.table !== OUTBOX || edit.before) continue;
          this.#enqueued.push(...parsePrefixes(String(edit.after?.prefixes)));
        }
        break;
      }
      case 'unreadable': {
        const model = MODELS.get(event.table ?? '');
        if (model) this.#changed.add(prefixesOfTable(model));
        if (event.table === undefined) this.#onChange([cachePrefix.everything]);
        else this.#changed.add(prefixesOfCascades(this.#cascades, event.table));
        break;
      }
      case 'statement':
        this.#changed.add(prefixesOfStatement(event, this.#database));
        this.#readXa(event.sql);
        // DDL has no commit event, and a table without transactions has the statement `COMMIT` for one.
        this.#report();
        break;
      case 'commit':
        this.#report();
    }
  }

  #report(): void {
    const isEnqueued = (prefix: string): boolean =>
      this.#enqueued.some((other) => other === cachePrefix.everything || `${prefix}:`.startsWith(`${other}:`));
    const prefixes = this.#changed.toArray().filter((prefix) => !isEnqueued(prefix));
    if (prefixes.length > 0) this.#onChange(prefixes);
  }

  #readXa(sql: string): void {
    const [, verb, id = ''] = XA_STATEMENT.exec(sql) ?? [];
    if (verb === 'END') {
      // A commit in one phase leaves its entry behind. One that is dropped too early only widens.
      if (this.#prepared.size >= MAX_PREPARED) this.#prepared.delete(this.#prepared.keys().next().value ?? '');
      this.#prepared.set(id, this.#changed.toArray());
      return;
    }
    const prefixes = verb === 'COMMIT' ? (this.#prepared.get(id) ?? [cachePrefix.everything]) : [];
    this.#prepared.delete(id);
    if (prefixes.length === 0) return;
    this.#changed.add(prefixes);
    setTimeout(() => this.#onChange(prefixes), XA_REPEAT_MS).unref();
  }
}
