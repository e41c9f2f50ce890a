import type { Revision } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { type EntityView, fieldLabel } from './entity-view.ts';
import { FieldValue } from './field-value.tsx';
import { messages } from './messages.ts';

export function DifferenceTable({ view, revision }: { view: EntityView; revision: Revision }): ReactNode {
  const t = useMessages(messages);
  const { kind } = revision;
  const shown = revision.differences.filter(
    ({ field, before, after }) => field in view.fields && (kind === 'updated' || (before ?? after ?? '') !== ''),
  );
  if (shown.length === 0) return null;
  return (
    <table className="difference-table">
      <thead>
        <tr>
          <th>{t.field}</th>
          {kind !== 'created' && <th>{t.before}</th>}
          {kind !== 'deleted' && <th>{kind === 'created' ? t.value : t.after}</th>}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ field, before, after }) => (
          <tr key={field}>
            <th scope="row">{fieldLabel(view, field)}</th>
            {kind !== 'created' && (
              <td>
                <FieldValue view={view} field={field} value={before} against={after} mark="del" />
              </td>
            )}
            {kind !== 'deleted' && (
              <td>
                <FieldValue view={view} field={field} value={after} against={before} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
