import { App } from 'antd';
import { refreshQueries } from '../api/query-client.ts';
import type { Answer } from '../api/send-request.ts';
import { translate } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import { replaceNotice, withCdnDelay } from './notices.ts';
import { awaitedSave } from './use-pending-changes.ts';

/** Replaces “Saved and live”, unless it gives undefined. */
export type Done<Data> = string | ((data: Data) => string | undefined);

/** Reports the write, reads the page's data again, and rejects if it is refused. */
type Save = <Data>(write: Promise<Answer<Data>>, done?: Done<Data>) => Promise<Data>;

export function useSave(): { save: Save } {
  const { message } = App.useApp();

  async function save<Data>(write: Promise<Answer<Data>>, done?: Done<Data>): Promise<Data> {
    const t = translate(messages);
    const { data, live, pendingId, everywhereInSeconds, retried } = await write.catch((error: unknown) => {
      // A refusal often means that the page is out of date.
      void refreshQueries();
      throw error;
    });
    await refreshQueries();
    if (pendingId !== undefined) awaitedSave.set(Math.max(pendingId, awaitedSave.get() ?? 0));
    else {
      const text = (typeof done === 'function' ? done(data) : done) ?? (live ? t.live : t.saved);
      const content = withCdnDelay(retried ? t.onlyOnce(text) : text, everywhereInSeconds);
      replaceNotice(message, 'saved', { type: 'success', content });
    }
    return data;
  }

  return { save };
}
