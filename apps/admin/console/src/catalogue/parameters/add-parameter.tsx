import { PlusOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useMessages } from '../../i18n/messages.ts';
import { messages } from './messages.ts';

interface AddParameterProps {
  lastGroup?: string;
  onAdd: (group: string, name: string) => void;
}

export function AddParameter({ lastGroup = '', onAdd }: AddParameterProps): ReactNode {
  const t = useMessages(messages);
  const [draft, setDraft] = useState<{ group: string; name: string }>();
  if (!draft) {
    return (
      <Button
        type="dashed"
        icon={<PlusOutlined aria-hidden />}
        onClick={() => setDraft({ group: lastGroup, name: '' })}
      >
        {t.add}
      </Button>
    );
  }
  const isComplete = Boolean(draft.group.trim() && draft.name.trim());

  const add = (event: SyntheticEvent): void => {
    // Enter would otherwise save the whole item.
    event.preventDefault();
    if (!isComplete) return;
    onAdd(draft.group.trim(), draft.name.trim());
    setDraft(undefined);
  };
  const input = (part: 'group' | 'name'): ReactNode => (
    <Input
      aria-label={t[part]}
      placeholder={t[part]}
      autoFocus={part === (lastGroup ? 'name' : 'group')}
      value={draft[part]}
      onChange={(event) => setDraft({ ...draft, [part]: event.target.value })}
      onPressEnter={add}
    />
  );

  return (
    <div className="parameter-row">
      {input('group')}
      {input('name')}
      <Button disabled={!isComplete} onClick={add}>
        {t.addIt}
      </Button>
    </div>
  );
}
