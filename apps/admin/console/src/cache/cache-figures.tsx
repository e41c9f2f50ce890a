import type { CacheStats } from '@taotao/common';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { Figure } from '../page/figure.tsx';
import { Panel } from '../page/panel.tsx';
import { StateBadge } from '../page/state-badge.tsx';
import { useShopTime } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';
import './cache.css';

const SOURCES = ['memory', 'redis', 'database', 'stale', 'failed'] as const;

const count = (value: number): string => value.toLocaleString('en');
const megabytes = (bytes: number): string => `${count(Math.round(bytes / 2 ** 20 / 0.1) / 10)} MB`;

/** Rounded down, so that only a perfect score reads 100%. */
function percent(share: number | null): string {
  return share === null || Number.isNaN(share) ? '—' : `${Math.floor(share * 10_000) / 100}%`;
}

export function CacheFigures({ stats }: { stats: CacheStats }): ReactNode {
  const { reads, audit, redis, memory, workers, startedAt } = stats;
  const t = useMessages(messages);
  const time = useShopTime();
  const total = SOURCES.reduce((sum, source) => sum + reads[source], 0);
  const degraded = redis.breakers.some((breaker) => breaker.open);
  return (
    <>
      <dl className="figures">
        <Figure label={t.hitRate} note={t.ofReads(count(total))}>
          {percent((reads.memory + reads.redis) / total)}
        </Figure>
        <Figure
          label={t.consistency}
          tone={audit.differed > 0 ? 'warning' : undefined}
          note={t.audited(count(audit.checked), count(audit.differed))}
        >
          {percent(audit.consistency)}
        </Figure>
        <Figure
          label={t.redis}
          tone={redis.trusted ? (degraded ? 'warning' : 'good') : 'bad'}
          note={redis.trusted ? t.redisNote(redis.mode, redis.epochChanges) : t.untrustedNote}
        >
          {redis.trusted ? (degraded ? t.degraded : t.healthy) : t.untrusted}
        </Figure>
        <Figure label={t.memoryUse} note={t.memoryNote(megabytes(memory.maxBytes), count(memory.entries))}>
          {megabytes(memory.bytes)}
        </Figure>
      </dl>
      <Panel
        title={t.sources}
        extra={<span className="muted">{t.since(time.format(startedAt), workers?.configured ?? 1)}</span>}
      >
        <div className="source-bar" aria-hidden>
          {SOURCES.map((source) => (
            <i key={source} data-source={source} style={{ flexGrow: reads[source] }} />
          ))}
        </div>
        <ul className="source-key">
          {SOURCES.map((source) => (
            <li key={source}>
              <i data-source={source} /> <span className="muted">{t[source]}</span>{' '}
              <strong>{count(reads[source])}</strong>
            </li>
          ))}
        </ul>
        {degraded && (
          <div className="toolbar">
            <span className="muted">{t.nodes}</span>
            {redis.breakers.map(({ node, open }) => (
              <StateBadge key={node} tone={open ? 'bad' : 'good'}>
                {node} {open ? t.failed : t.healthy}
              </StateBadge>
            ))}
          </div>
        )}
      </Panel>
    </>
  );
}
