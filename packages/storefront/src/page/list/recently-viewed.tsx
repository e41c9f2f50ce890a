import type { ListedItem } from '@taotao/client';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { batchQuery, ON_SALE } from '../api.ts';
import { text } from '../text.ts';
import { useLoad } from '../use-load.ts';
import { ItemCards } from './item-cards.tsx';

const STORAGE_KEY = 'taotao-recently-viewed';
const MAX_SHOWN = 10;

// Only the ids are stored, so prices and stock are never old. A browser may refuse storage: then nothing is shown.

function viewedIds(): number[] {
  try {
    return localStorage.getItem(STORAGE_KEY)?.match(/\d+/g)?.map(Number).filter(Number.isSafeInteger) ?? [];
  } catch {
    return [];
  }
}

export function rememberViewed(id: number): void {
  try {
    // One more than is shown, since an item's own page leaves it out.
    localStorage.setItem(STORAGE_KEY, [...new Set([id, ...viewedIds()])].slice(0, MAX_SHOWN + 1).join());
  } catch {}
}

/** The last items that the shopper opened and can still buy, in one request. */
export function RecentlyViewed({ except }: { except?: number }): VNode | null {
  const ids = useMemo(
    () =>
      viewedIds()
        .filter((id) => id !== except)
        .slice(0, MAX_SHOWN),
    [except],
  );
  const { data = [] } = useLoad(batchQuery(ids), ids.join());
  const items = data.filter((item): item is ListedItem => item?.status === ON_SALE);
  if (items.length === 0) return null;
  return (
    <section class="card-section" aria-label={text.recentlyViewed}>
      <h2>{text.recentlyViewed}</h2>
      <ItemCards items={items} />
    </section>
  );
}
