import type { RedisLink } from './redis-link.ts';
import type { RedisNode } from './topology.ts';

/** Small enough that Redis works on one batch while we take in the reply to another. */
const BATCH_LIMIT = 48;

type OnReply = (value: Buffer | null | undefined) => void;

interface Batch {
  node: RedisNode;
  keys: string[];
  callers: OnReply[];
}

/** Gathers the reads of one turn of the event loop into one `MGET` per node. Gives undefined if the node fails. */
export function batchedGet(link: RedisLink): (node: RedisNode, key: string, onReply: OnReply) => void {
  if (link.mode === 'cluster') {
    // An `MGET` cannot span slots.
    return (node, key, onReply) =>
      void link
        .send(node, (redis) => redis.getBuffer(key))
        .catch(noAnswerUnlessWrongType)
        .then(onReply);
  }
  const batches = new Map<RedisNode, Batch>();

  function flush(batch: Batch): void {
    if (batches.get(batch.node) !== batch) return;
    batches.delete(batch.node);
    const answer = (values: (Buffer | null)[] = []): void => {
      let index = 0;
      for (const caller of batch.callers) caller(values[index++]);
    };
    link.send(batch.node, (redis) => redis.mgetBuffer(batch.keys)).then(answer, () => answer());
  }

  return (node, key, onReply) => {
    let batch = batches.get(node);
    if (!batch) {
      batch = { node, keys: [], callers: [] };
      batches.set(node, batch);
      setImmediate(flush, batch);
    }
    batch.keys.push(key);
    if (batch.callers.push(onReply) === BATCH_LIMIT) flush(batch);
  };
}

function noAnswerUnlessWrongType(error: Error): null | undefined {
  return error.message.startsWith('WRONGTYPE') ? null : undefined;
}
