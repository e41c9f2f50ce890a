import { crc32 } from 'node:zlib';
import { type Clock, repeat } from '../clock.ts';
import type { ChangeLog } from './change-log.ts';
import { type Entry, toJson } from './entry.ts';
import type { LoadLimiter } from './load-limiter.ts';
import type { Memory } from './memory.ts';
import type { SourceGuard } from './source-guard.ts';

export interface AuditOptions {
  /** How often an entry that is being read is compared with its source. Default 10,000. */
  everyMs?: number;
  /** The grace period: how long a writer may take from its commit to its invalidation. Default 3,000. */
  settleMs?: number;
  onDifference?: (key: string) => void;
}

const ROUND_MS = 1000;
const CHECKS_PER_ROUND = 25;
/** A round takes no further entry once it has spent this long, so slow queries are audited more rarely. */
const ROUND_BUDGET_MS = 200;
const CANDIDATES_PER_SEGMENT = 2000;

type AuditorParts = { clock: Clock; log: ChangeLog; memory: Memory; limiter: LoadLimiter; guard?: SourceGuard };

/** Finds entries whose source was changed with no invalidation, such as by hand, and invalidates them. */
export class Auditor {
  readonly counts = { checked: 0, differed: 0 };
  readonly #parts: AuditorParts;
  readonly #options: Required<AuditOptions>;
  readonly close: () => void;
  #suspects: { entry: Entry; confirmAt: number }[] = [];

  constructor(parts: AuditorParts, { everyMs = 10_000, settleMs = 3000, onDifference = () => {} }: AuditOptions) {
    this.#parts = parts;
    this.#options = { everyMs, settleMs, onDifference };
    this.close = repeat(parts.clock, Math.min(ROUND_MS, everyMs), () => this.#round());
  }

  async #round(): Promise<void> {
    const { clock, memory } = this.#parts;
    const startedAt = clock.now();
    const overdue = this.#suspects.filter(({ confirmAt }) => confirmAt <= startedAt);
    this.#suspects = this.#suspects.slice(overdue.length);
    for (const { entry } of overdue) await this.#confirm(entry);

    const due = [...memory.recent(CANDIDATES_PER_SEGMENT)]
      .filter((entry) => entry.readsSinceAudit > 0 && startedAt - entry.auditedAt >= this.#options.everyMs)
      .sort((a, b) => b.readsSinceAudit - a.readsSinceAudit);
    const until = clock.now() + ROUND_BUDGET_MS;
    for (const entry of due.slice(0, CHECKS_PER_ROUND)) {
      if (clock.now() > until) break;
      await this.#check(entry);
    }
  }

  async #check(entry: Entry): Promise<void> {
    const { clock } = this.#parts;
    entry.auditedAt = clock.now();
    entry.readsSinceAudit = 0;
    if (!(await this.#isServed(entry))) return;
    if (await this.#matchesSource(entry)) this.counts.checked++;
    // An ordinary save looks the same until its invalidation arrives.
    else this.#suspects.push({ entry, confirmAt: clock.now() + this.#options.settleMs });
  }

  async #confirm(entry: Entry): Promise<void> {
    if (!(await this.#isServed(entry))) return;
    this.counts.checked++;
    this.counts.differed++;
    this.#options.onDifference(entry.key);
    await this.#parts.log.append([entry.key]);
  }

  async #isServed(entry: Entry): Promise<boolean> {
    const { clock, log, guard } = this.#parts;
    // Where an entry differs from another server than the primary, the entry is the one that is right.
    const isOnPrimary = (): boolean => !guard || guard.judge.standing() === 'primary';
    return (await log.becomesFreshFor(clock.now())) && log.mirror.isValid(entry) && isOnPrimary();
  }

  async #matchesSource({ key, load, options, value, checksum }: Entry): Promise<boolean> {
    const loaded = await this.#parts.limiter.run(key, false, () => load?.([key]));
    const json = toJson(loaded?.[0]);
    return crc32(json) === checksum || options.equals?.(value, options.decode(json, key)) === true;
  }
}
