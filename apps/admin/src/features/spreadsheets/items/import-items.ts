import { FIELD_COLUMNS, type ImportChange, ITEM_COLUMNS } from '@taotao/admin-api';
import { applyEdits } from '../../../engine/writes/apply-edits.ts';
import type { Change } from '../../../engine/writes/change.ts';
import { newRow } from '../../../engine/writes/create-rows.ts';
import { items } from '../../items/item-entity.ts';
import { headerRules } from '../header.ts';
import { shorten } from '../import-error.ts';
import type { Importer } from '../import-file.ts';
import { addRow } from '../import-report.ts';
import { planBatch } from './plan-batch.ts';
import { isChange, type RowPlan } from './plan-row.ts';

export const itemImporter: Importer = {
  // It says which item a row is, and something about it.
  header: headerRules(ITEM_COLUMNS, (named) => named.size >= 2 && (named.has('id') || named.has('title')), 'no-header'),

  async run({ db, batches, report, change }) {
    const rowById = new Map<number, number>();
    for (const rows of batches) {
      // After an error the rest is only checked.
      const plans = await planBatch(db, rows, rowById, change !== undefined && report.errorCount === 0);
      for (const plan of plans) addRow(report, plan.errors, isChange(plan) ? describe(plan) : undefined);
      if (change && report.errorCount === 0) await save(change, plans.filter(isChange));
    }
  },
};

function describe({ row, current, fields }: RowPlan): ImportChange {
  const shown = (value: string | number | null = null): string | number | null =>
    typeof value === 'string' ? shorten(value) : value;
  return {
    row: row.number,
    kind: current ? 'update' : 'create',
    id: current?.id ?? null,
    title: current?.title ?? fields.title ?? '',
    fields: FIELD_COLUMNS.filter((column) => column in fields).map((column) => ({
      column,
      before: shown(current?.[column]),
      after: shown(fields[column]),
    })),
  };
}

async function save(change: Change, plans: RowPlan[]): Promise<void> {
  // The rows are locked and the fields vetted, so what is stored is just what the report shows.
  const edits = plans.map(({ current = null, fields }) => ({
    before: current,
    after: { ...(current ?? newRow(change, items, {})), ...fields },
  }));
  await applyEdits(change, items, edits);
}
