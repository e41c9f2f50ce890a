import type { Action } from '@taotao/admin-api';
import { JsonUtils } from '@taotao/common';
import type { Database } from '@taotao/database';
import type { AnyRow, Edit, EntityModel, EntityName } from '@taotao/model';
import { PrefixSet } from '../outbox/prefix-set.ts';
import { batches } from './batches.ts';

export interface Intent {
  action: Action;
  /** Names the save in the history, such as by an imported file's name. */
  note?: string;
}

/** Who makes a save, and from where. */
export interface Saver {
  actor: string;
  tokenId?: number;
  address: string | null;
}

export interface NewRevision {
  entity: EntityName;
  entityId: number;
  before: object | null;
  after: object | null;
}

/** One save in progress: its transaction, its history and what it must invalidate. */
export class Change {
  readonly trx: Database;
  readonly saver: Saver;
  readonly action: Action;
  readonly now = Date.now();
  readonly prefixes = new PrefixSet();
  /** Told of an entity before its rows are changed. */
  beforeEdits: ((entity: EntityModel & { name: EntityName }) => Promise<void>) | undefined;
  /** In a dry run, told of edits once they are stored. */
  onEdits: ((entity: EntityModel & { name: EntityName }, edits: Edit<AnyRow>[]) => void) | undefined;
  readonly #note: string | null;
  readonly #lastSteps = new Map<string, () => Promise<void>>();
  #header: { id: number; rowCount: number } | undefined;
  #rowCount = 0;

  constructor(trx: Database, saver: Saver, { action, note }: Intent) {
    this.trx = trx;
    this.action = action;
    this.saver = saver;
    this.#note = note ?? null;
  }

  /** Its id in the history, once a row has changed. */
  get id(): number | undefined {
    return this.#header?.id;
  }

  /** How many rows have changed so far. */
  get rowCount(): number {
    return this.#rowCount;
  }

  /** Stores the revisions at once, so that a large save holds none in memory. */
  async record(revisions: NewRevision[]): Promise<void> {
    if (revisions.length === 0) return;
    this.#rowCount += revisions.length;
    this.#header ??= await this.#insertHeader();
    const changeId = this.#header.id;
    const rows = revisions.map(({ entity, entityId, before, after }) => ({
      change_id: changeId,
      entity,
      entity_id: entityId,
      before_json: before && JsonUtils.objectToJson(before),
      after_json: after && JsonUtils.objectToJson(after),
    }));
    for (const batch of batches(rows)) await this.trx.insertInto('tt_revision').values(batch).execute();
  }

  /** For a check or a record of where the whole save ends. Of the steps with one name, only the last runs. */
  atEnd(name: string, step: () => Promise<void>): void {
    this.#lastSteps.set(name, step);
  }

  async finish(): Promise<void> {
    for (const step of this.#lastSteps.values()) await step();
    if (!this.#header || this.#header.rowCount === this.#rowCount) return;
    await this.trx
      .updateTable('tt_change')
      .set({ row_count: this.#rowCount })
      .where('id', '=', this.#header.id)
      .execute();
  }

  async #insertHeader(): Promise<{ id: number; rowCount: number }> {
    const rowCount = this.#rowCount;
    const { insertId } = await this.trx
      .insertInto('tt_change')
      .values({
        actor: this.saver.actor,
        action: this.action,
        note: this.#note,
        row_count: rowCount,
        created_at: this.now,
      })
      .executeTakeFirstOrThrow();
    return { id: Number(insertId), rowCount };
  }
}
