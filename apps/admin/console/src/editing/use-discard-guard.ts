import { useEffect, useEffectEvent } from 'react';
import { useBlocker } from 'react-router';
import { translate } from '../i18n/messages.ts';
import { useConfirm } from '../page/use-confirm.ts';
import { messages } from './messages.ts';

/** Asks before unsaved input is left by a link, Back or a reload. It gives the same question for a form's own exits. */
export function useDiscardGuard(isDirty: () => boolean): () => Promise<boolean> {
  const confirm = useConfirm();
  const blocker = useBlocker(isDirty);

  async function mayDiscard(): Promise<boolean> {
    if (!isDirty()) return true;
    const t = translate(messages);
    return confirm({
      title: t.discardQuestion,
      content: t.discardEffect,
      okText: t.discard,
      cancelText: t.keepEditing,
      danger: true,
    });
  }

  const settleNavigation = useEffectEvent(async () => ((await mayDiscard()) ? blocker.proceed?.() : blocker.reset?.()));
  useEffect(() => {
    if (blocker.state === 'blocked') void settleNavigation();
  }, [blocker.state]);

  const holdPage = useEffectEvent((event: Event) => void (isDirty() && event.preventDefault()));
  useEffect(() => {
    const listener = (event: Event): void => holdPage(event);
    window.addEventListener('beforeunload', listener);
    return () => window.removeEventListener('beforeunload', listener);
  }, []);

  return mayDiscard;
}
