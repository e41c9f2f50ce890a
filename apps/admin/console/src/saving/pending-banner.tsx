import { Alert, App } from 'antd';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import { replaceNotice, withCdnDelay } from './notices.ts';
import { awaitedSave, usePendingChanges } from './use-pending-changes.ts';

const PATIENCE_MS = 10_000;

/** Follows a save until it is live, and names the cause once any change has waited too long. */
export function PendingBanner(): ReactNode {
  const t = useMessages(messages);
  const { message } = App.useApp();
  const awaited = awaitedSave.use();
  const pending = usePendingChanges().data;
  const wentLive = awaited !== null && pending?.after === awaited && (pending.oldestId ?? Infinity) > awaited;
  const liveNotice = wentLive && withCdnDelay(t.live, pending.everywhereInSeconds);

  const isOverdue = Boolean(pending?.since && pending.now - pending.since >= PATIENCE_MS);

  useEffect(() => {
    if (awaited === null) return;
    if (liveNotice) {
      awaitedSave.set(null);
      replaceNotice(message, 'pending', { type: 'success', content: liveNotice });
    } else replaceNotice(message, 'pending', { type: 'loading', content: t.goingLive, duration: isOverdue ? 3 : 0 });
  }, [awaited, liveNotice, isOverdue, message, t]);

  if (!pending || !isOverdue) return null;
  return (
    <Alert
      banner
      type="warning"
      title={
        <>
          <strong>{t.pending(pending.count)}</strong> {t[pending.cause ?? 'slow']} {t.nothingLost}{' '}
          <Link to="/cache">{t.details}</Link>
        </>
      }
    />
  );
}
