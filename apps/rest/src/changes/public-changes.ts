import type { LogNews } from '@taotao/cache-client/follower';
import { publicPrefix, rootOf } from '@taotao/model';

/** Anyone can ask from an old position, so the answer must stay small and cheap. */
const MAX_CHANGES = 500;
const publicRootOf = (path: string): string => rootOf(publicPrefix(path));

/** Each public prefix once, with its last change, oldest first. Of very many changes it names only the roots. */
export function publicChanges(changes: LogNews['changes']): LogNews['changes'] {
  const nameOf = changes.length > MAX_CHANGES ? publicRootOf : publicPrefix;
  const latest = new Map<string, number>();
  for (const [path, counter] of changes) latest.set(nameOf(path), counter);
  return [...latest].sort(([, a], [, b]) => a - b);
}
