import type { Worker } from 'node:cluster';
import type { Topic } from '../operations/reports.ts';

/** A worker's number, from 1. The supervisor sets it, and a replacement takes over that of the worker that ended. */
export const WORKER_VARIABLE = 'TAOTAO_WORKER';
export const HEARTBEAT_MS = 1000;

export type FromWorker =
  /** `load` is the share of the time since the last one that its event loop was at work. */
  | { kind: 'heartbeat'; load: number }
  /** Asks for the report of all workers, and brings the asker's own. */
  | { kind: 'ask-all'; id: number; topic: Topic; report: unknown }
  | { kind: 'own'; id: number; topic: Topic; report: unknown };

export type ToWorker =
  { kind: 'ask-own'; id: number; topic: Topic } | { kind: 'all'; id: number; report: unknown } | { kind: 'shed' };

/** A worker that is ending may not take it, and nobody waits long for one. */
export const sendTo = (worker: Worker | undefined, message: ToWorker): void => void worker?.send(message, () => {});
