import { EventEmitter, once } from 'node:events';
import type { Service } from '@taotao/service';
import type { Reports, Topic } from '../operations/reports.ts';
import { type FromWorker, HEARTBEAT_MS, type ToWorker } from './messages.ts';
import { connectionShedder } from './shed-connections.ts';

const ANSWER_LIMIT_MS = 3000;

/** Sending fails only once the supervisor has gone, which ends this process. */
const send = (message: FromWorker): void => void process.send?.(message, undefined, undefined, () => {});

function startHeartbeat(): void {
  let last = performance.eventLoopUtilization();
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    send({ kind: 'heartbeat', load: performance.eventLoopUtilization(now, last).utilization });
    last = now;
  }, HEARTBEAT_MS).unref();
}

/** A worker's end of the channel. It hands in the worker's own reports, and gives those of all workers. */
export function joinSupervisor({ server, logger }: Service, own: Reports): Reports {
  const shed = connectionShedder(server);
  const answers = new EventEmitter();
  let questions = 0;

  async function handIn(kind: 'own' | 'ask-all', id: number, topic: Topic): Promise<void> {
    send({ kind, id, topic, report: await own[topic]() });
  }

  async function askAll<Report>(topic: Topic): Promise<Report> {
    const id = ++questions;
    await handIn('ask-all', id, topic);
    // This worker's own counts are no substitute: they would read as a step backwards.
    const [report] = await once(answers, String(id), { signal: AbortSignal.timeout(ANSWER_LIMIT_MS) }).catch(() => {
      throw new Error("The workers' supervisor does not answer");
    });
    return report;
  }

  answers.setMaxListeners(0);
  process.on('message', (message: ToWorker) => {
    if (message.kind === 'shed') shed();
    else if (message.kind === 'all') answers.emit(String(message.id), message.report);
    else handIn('own', message.id, message.topic).catch((err: unknown) => logger.error({ err }, 'could not report'));
  });
  startHeartbeat();
  return { stats: () => askAll('stats'), metrics: () => askAll('metrics') };
}
