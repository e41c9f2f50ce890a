import { Fragment, type ReactNode } from 'react';
import '../catalogue.css';
import { readItemParams, readTemplate } from './param-data.ts';

/** A template's names or an item's values, a line to a group. */
export function ParameterSummary({ paramData }: { paramData: string | null }): ReactNode {
  const groups =
    readTemplate(paramData) ??
    readItemParams(paramData)?.map(({ group, params }) => ({ group, params: params.map(({ k, v }) => `${k}: ${v}`) }));
  if (!groups) return <div className="field-text">{paramData}</div>;
  return (
    <dl className="parameter-summary">
      {groups.map(({ group, params }, position) => (
        <Fragment key={position}>
          <dt>{group}</dt>
          <dd>{params.join(' · ')}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
