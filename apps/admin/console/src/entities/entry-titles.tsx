import { content } from '@taotao/model';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { useRowName } from './use-row-name.ts';

const MOST_LISTED = 10;

function EntryTitle({ id, differs }: { id: number; differs: boolean }): ReactNode {
  const { name } = useRowName(content, id);
  return <li>{differs ? <strong>{name}</strong> : name}</li>;
}

/** Those that `against` lacks come first, in bold, so that a change shows in a long list. */
export function EntryTitles({ ids, against }: { ids: number[]; against?: number[] | null }): ReactNode {
  const t = useMessages(commonMessages);
  if (ids.length === 0) return <span className="muted">{t.empty}</span>;
  const differs = (id: number): boolean => against?.includes(id) === false;
  const listed = ids.toSorted((a, b) => Number(differs(b)) - Number(differs(a))).slice(0, MOST_LISTED);
  return (
    <ul className="entry-titles">
      {listed.map((id) => (
        <EntryTitle key={id} id={id} differs={differs(id)} />
      ))}
      {ids.length > listed.length && <li className="muted">{t.andMore(ids.length - listed.length)}</li>}
    </ul>
  );
}
