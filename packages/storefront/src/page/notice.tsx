import type { VNode } from 'preact';
import { HOME_HREF } from './routes.ts';
import { text } from './text.ts';
import type { Load } from './use-load.ts';

/** Stands in for data that is on its way or failed to come. */
export function Pending({ load }: { load: Load<unknown> }): VNode {
  if (!load.failed) {
    return (
      <div class="notice loading" role="status">
        {text.loading}
      </div>
    );
  }
  return (
    <div class="notice panel" role="alert">
      {text.failed}
      <button type="button" class="chip" onClick={load.retry}>
        {text.retry}
      </button>
    </div>
  );
}

export function Empty({ message }: { message: string }): VNode {
  return (
    <div class="notice panel">
      {message}
      {location.hash.length > HOME_HREF.length && (
        <a class="chip" href={HOME_HREF}>
          {text.backHome}
        </a>
      )}
    </div>
  );
}
