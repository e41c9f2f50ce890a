export const BATCH_ROWS = 500;

/** Even as escaped UTF-8, this stays well inside the 16 MB that MariaDB takes in one statement by default. */
const BATCH_CHARACTERS = 1_000_000;

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, part) => sum + charactersIn(part), 0);
}

const BATCH_IDS = 5000;

/** Splits ids into runs for `in (…)`. From a much longer list, MySQL gives up on using an index. */
export function* idBatches(ids: readonly number[]): Generator<number[]> {
  for (let start = 0; start < ids.length; start += BATCH_IDS) yield ids.slice(start, start + BATCH_IDS);
}

/** Splits rows into runs that each fit one SQL statement. */
export function* batches<Row>(rows: readonly Row[]): Generator<Row[]> {
  let batch: Row[] = [];
  let characters = 0;
  for (const row of rows) {
    batch.push(row);
    characters += charactersIn(row);
    if (batch.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}
