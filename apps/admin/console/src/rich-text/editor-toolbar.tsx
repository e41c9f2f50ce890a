import {
  AlignCenterOutlined,
  AlignLeftOutlined,
  BoldOutlined,
  ClearOutlined,
  FontSizeOutlined,
  ItalicOutlined,
  LinkOutlined,
  OrderedListOutlined,
  PictureOutlined,
  UnderlineOutlined,
  UndoOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import { Button, Input } from 'antd';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import type Squire from 'squire-rte';
import { useMessages } from '../i18n/messages.ts';
import { FileButton } from '../images/file-button.tsx';
import { messages } from './messages.ts';

const LARGE_TEXT = '20px';

interface EditorToolbarProps {
  editor: Squire;
  onImages: (files: File[]) => void;
}

export function EditorToolbar({ editor, onImages }: EditorToolbarProps): ReactNode {
  const t = useMessages(messages);
  const [askingLink, setAskingLink] = useState(false);
  const [, showCursorFormats] = useReducer((turn: number) => turn + 1, 0);
  useEffect(() => {
    editor.addEventListener('pathChange', showCursorFormats);
    return () => void editor.removeEventListener('pathChange', showCursorFormats);
  }, [editor]);

  const tool = (label: string, icon: ReactNode, run: () => unknown, pressed?: boolean): ReactNode => (
    <Button
      type="text"
      size="small"
      icon={icon}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={run}
    />
  );
  const toggle = (label: string, icon: ReactNode, tag: string, add: () => unknown, remove: () => unknown): ReactNode =>
    tool(label, icon, () => (editor.hasFormat(tag) ? remove() : add()), editor.hasFormat(tag));
  const style = (label: string, icon: ReactNode, tag: string): ReactNode =>
    toggle(
      label,
      icon,
      tag,
      () => editor.changeFormat({ tag }),
      () => editor.changeFormat(null, { tag }),
    );
  const endList = (): unknown => editor.removeList();

  return (
    <>
      {style(t.bold, <BoldOutlined />, 'B')}
      {style(t.italic, <ItalicOutlined />, 'I')}
      {style(t.underline, <UnderlineOutlined />, 'U')}
      {tool(t.large, <FontSizeOutlined />, () =>
        editor.setFontSize(editor.getFontInfo().fontSize === LARGE_TEXT ? null : LARGE_TEXT),
      )}
      <input
        type="color"
        defaultValue="#c8410c"
        title={t.colour}
        aria-label={t.colour}
        onChange={(event) => editor.setTextColor(event.target.value)}
      />
      {toggle(t.bullets, <UnorderedListOutlined />, 'UL', () => editor.makeUnorderedList(), endList)}
      {toggle(t.numbers, <OrderedListOutlined />, 'OL', () => editor.makeOrderedList(), endList)}
      {tool(t.alignLeft, <AlignLeftOutlined />, () => editor.setTextAlignment('left'))}
      {tool(t.alignCentre, <AlignCenterOutlined />, () => editor.setTextAlignment('center'))}
      {toggle(
        t.link,
        <LinkOutlined />,
        'A',
        () => setAskingLink(true),
        () => editor.removeLink(),
      )}
      <FileButton type="text" size="small" icon={<PictureOutlined />} title={t.image} multiple onFiles={onImages} />
      {tool(t.clear, <ClearOutlined />, () => editor.removeAllFormatting())}
      {tool(t.undo, <UndoOutlined />, () => editor.undo())}
      {askingLink && (
        <Input
          autoFocus
          size="small"
          aria-label={t.linkAddress}
          placeholder="https://"
          onBlur={({ target }) => {
            setAskingLink(false);
            if (target.value.trim()) editor.makeLink(target.value.trim());
          }}
          onPressEnter={(event) => {
            event.preventDefault();
            event.currentTarget.blur();
          }}
        />
      )}
    </>
  );
}
