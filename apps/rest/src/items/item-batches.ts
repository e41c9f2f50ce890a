import { parseBatchIds } from '@taotao/common';
import { cachePrefix } from '@taotao/model';
import { andThen } from '../reads/compose.ts';
import { Compositions } from '../reads/compositions.ts';
import type { PartRead } from '../reads/part.ts';
import type { RowReaders } from './item-rows.ts';
import { RowsAnswer } from './rows-answer.ts';

const KEPT_BYTES = 8 * 1024 * 1024;
const BATCH_OVERHEAD_BYTES = 2048;
/** Its key, its row and its place in the headers, even if there is no such item. */
const BYTES_PER_ID = 256;

/**
 * Composes answers for any set of items from the rows that the lists use. A batch has no entry of its own.
 *
 * @example
 * const { value, source } = await readBatch('3,1,2');
 */
export function batchReader(readerOf: RowReaders): (idsText: string) => PartRead {
  const batches = new Compositions<() => PartRead>(KEPT_BYTES);

  function createBatch(ids: number[], resize: (bytes: number) => void): () => PartRead {
    // An id that is repeated is read once.
    const distinct = [...new Set(ids)];
    const readRows = readerOf(distinct);
    const answer = new RowsAnswer<undefined>({
      render: (rows) => ({
        json: `[${ids.map((id) => rows[distinct.indexOf(id)]?.json).join()}]`,
        // Each row also lies under the root of the lists.
        keys: [cachePrefix.itemLists, ...rows.map(({ key }) => key)],
      }),
      onRender: (bytes) => resize(BATCH_OVERHEAD_BYTES + BYTES_PER_ID * ids.length + bytes),
    });
    return () =>
      andThen(readRows(), ({ value, source }) => ({ value: answer.payloadAt(Date.now(), value, undefined), source }));
  }

  return (idsText) => batches.get(idsText, (resize) => createBatch(parseBatchIds(idsText), resize))();
}
