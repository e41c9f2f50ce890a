import type { Revision } from '@taotao/admin-api';
import type { ReactNode } from 'react';
import type { Paged } from '../api/api.ts';
import { isShown, MODELS } from '../entities/entity-view.tsx';
import { useMessages } from '../i18n/messages.ts';
import { FieldTable } from './difference-table.tsx';
import { messages } from './messages.ts';
import { SubjectName } from './subject-name.tsx';

const FATES = { created: 'undoDeletes', deleted: 'undoRestores' } as const;
/** A sale price is named after its item, so the usual words would seem to be about the item. */
const PRICE_FATES = { created: 'undoRemovesPrice', deleted: 'undoRestoresPrice' } as const;

function RowUndo({ revision }: { revision: Revision }): ReactNode {
  const { entity, kind, differences } = revision;
  const t = useMessages(messages);
  const model = MODELS[entity];
  const fates = entity === 'sale-price' ? PRICE_FATES : FATES;
  const reversed = differences
    .filter(({ field }) => isShown(model, field))
    .map(({ field, before, after }) => ({ field, before: after, after: before }));
  return (
    <article>
      <strong>
        <SubjectName subject={revision} />
      </strong>
      {kind === 'updated' ? (
        <FieldTable model={model} differences={reversed} headings={{ before: t.now, after: t.afterUndo }} />
      ) : (
        t[fates[kind]]
      )}
    </article>
  );
}

/** The values that an undo puts back. */
export function UndoPreview({ revisions: { rows, total } }: { revisions: Paged<Revision> }): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      <div>{t.undoEffect(total)}</div>
      <div className="revision-list undo-preview">
        {rows.map((revision) => (
          <RowUndo key={revision.id} revision={revision} />
        ))}
        {total > rows.length && t.andMore(total - rows.length)}
      </div>
    </>
  );
}
