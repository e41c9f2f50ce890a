import type { Topic } from '../operations/reports.ts';

/** A worker's number, from 1. The supervisor sets it, and a replacement takes over that of the worker that ended. */
export const WORKER_VARIABLE = 'TAOTAO_WORKER';
export const HEARTBEAT_MS = 1000;

export type FromWorker =
  | { kind: 'heartbeat' }
  /** Asks for the report of all workers, and brings the asker's own. */
  | { kind: 'ask-all'; id: number; topic: Topic; report: unknown }
  | { kind: 'own'; id: number; topic: Topic; report: unknown };

export type ToWorker = { kind: 'ask-own'; id: number; topic: Topic } | { kind: 'all'; id: number; report: unknown };
