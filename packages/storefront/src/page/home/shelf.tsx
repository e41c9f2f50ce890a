import type { VNode } from 'preact';
import { shelfQuery } from '../api.ts';
import { ItemCard } from '../list/item-cards.tsx';
import { text } from '../text.ts';
import { useLoad } from '../use-load.ts';

/** Entries that name no item are passed over: an adopted shop may keep anything in this slot. */
export function Shelf(): VNode | null {
  const { data: entries = [] } = useLoad(shelfQuery);
  const cards = entries.flatMap(({ content, item }) =>
    item ? <ItemCard key={content.id} item={item} showsStock /> : [],
  );
  if (cards.length === 0) return null;
  return (
    <section class="card-section" aria-label={text.shelf}>
      <h2>{text.shelf}</h2>
      <div class="grid">{cards}</div>
    </section>
  );
}
