import { Fragment, type ReactNode } from 'react';
import { readTemplate } from '../../entities/param-data.ts';
import '../catalogue.css';

/** A line to a group. */
export function TemplateSummary({ paramData }: { paramData: string | null }): ReactNode {
  const groups = readTemplate(paramData);
  if (!groups) return <div className="field-text">{paramData}</div>;
  return (
    <dl className="term-list">
      {groups.map(({ group, params }, position) => (
        <Fragment key={position}>
          <dt>{group}</dt>
          <dd>{params.join(' · ')}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
