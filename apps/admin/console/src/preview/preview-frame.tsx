import { type ReactNode, type RefObject, useState } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { ErrorState } from '../page/error-state.tsx';
import { LoadingState } from '../page/loading-state.tsx';
import { messages } from './messages.ts';

interface PreviewFrameProps {
  address: string;
  /** The storefront's own route, which outlives this frame so that another time shows the same page. */
  route: RefObject<string>;
  onRetry: () => void;
}

export function PreviewFrame({ address, route, onRetry }: PreviewFrameProps): ReactNode {
  const t = useMessages(messages);
  const [source] = useState(address + route.current);
  const [state, setState] = useState<'loading' | 'shown' | 'failed'>('loading');

  function inspect({ contentDocument, contentWindow }: HTMLIFrameElement): void {
    // A frame reports no status. A refusal is JSON, and the browser's own error page cannot be read.
    const shown = contentDocument?.contentType === 'text/html';
    setState(shown ? 'shown' : 'failed');
    if (!shown) return;
    contentWindow?.addEventListener('hashchange', () => {
      route.current = contentWindow.location.hash;
    });
  }

  return (
    <>
      {state === 'loading' && <LoadingState />}
      {state === 'failed' && <ErrorState error={null} onRetry={onRetry} />}
      <iframe
        title={t.frame}
        src={source}
        hidden={state !== 'shown'}
        onLoad={(event) => inspect(event.currentTarget)}
      />
    </>
  );
}
