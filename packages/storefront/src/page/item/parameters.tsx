import type { VNode } from 'preact';
import { text } from '../text.ts';

interface Group {
  name: string;
  rows: { name: string; value: string }[];
}

/** `paramData` is JSON in a text column. Where an old row holds something else, the item shows no parameters. */
function groupsOf(paramData: string | null): Group[] {
  try {
    const groups: { group: unknown; params: { k: unknown; v: unknown }[] }[] = JSON.parse(paramData ?? '[]');
    return groups
      .map(({ group, params }) => ({
        name: String(group ?? ''),
        rows: params.map(({ k, v }) => ({ name: String(k ?? ''), value: String(v ?? '') })).filter((row) => row.value),
      }))
      .filter((group) => group.rows.length > 0);
  } catch {
    return [];
  }
}

export function Parameters({ paramData }: { paramData: string | null }): VNode | null {
  const groups = groupsOf(paramData);
  if (groups.length === 0) return null;
  return (
    <section class="parameters panel">
      <h2>{text.parameters}</h2>
      {groups.map((group, index) => (
        <table key={index} class="facts">
          <caption>{group.name}</caption>
          <tbody>
            {group.rows.map((row, position) => (
              <Fact key={position} name={row.name} value={row.value} />
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}

export function Fact({ name, value }: { name: string; value: string | number }): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{value}</td>
    </tr>
  );
}
