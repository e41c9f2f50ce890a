import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import Squire from 'squire-rte';
import { UploadList } from '../images/upload-list.tsx';
import { useUploads } from '../images/use-uploads.ts';
import { EditorToolbar } from './editor-toolbar.tsx';
import { lostMarkup } from './lost-markup.ts';
import { sanitiseHtml } from './sanitise-html.ts';

interface VisualEditorProps {
  id?: string;
  label: string;
  value: string;
  onChange: (html: string) => void;
  /** Called when a value from outside has markup that this editor cannot hold. */
  onLoss: (parts: string[]) => void;
  /** The end of the toolbar. */
  children: ReactNode;
}

export function VisualEditor({ id, label, value, onChange, onLoss, children }: VisualEditorProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Squire>();
  // The value that was last given or reported, and the editor's own spelling of it.
  const shown = useRef<{ value: string; html: string }>(null);
  const uploads = useUploads((url) => editor?.insertImage(url, { alt: '', style: 'max-width:100%' }));

  const reportEdit = useEffectEvent((squire: Squire): void => {
    const html = squire.getHTML();
    if (html === shown.current?.html) return;
    const blank = /^<p>(<br>)?<\/p>$/.test(html);
    shown.current = { value: blank ? '' : html, html };
    onChange(shown.current.value);
  });
  const reportLoss = useEffectEvent(onLoss);
  const addImages = useEffectEvent(uploads.add);

  useEffect(() => {
    if (!root.current) return;
    const squire = new Squire(root.current, { blockTag: 'P', addLinks: false, sanitizeToDOMFragment: sanitiseHtml });
    squire.addEventListener('input', () => reportEdit(squire));
    squire.addEventListener('pasteImage', (event) => {
      addImages([...(event as CustomEvent<{ clipboardData: DataTransfer }>).detail.clipboardData.files]);
    });
    // Tab indents lists by default, which would trap the keyboard.
    squire.setKeyHandler('Tab', null).setKeyHandler('Shift-Tab', null);
    setEditor(squire);
    return () => squire.destroy();
  }, []);

  useEffect(() => {
    if (!editor || value === shown.current?.value) return;
    shown.current = { value, html: editor.setHTML(value).getHTML() };
    const lost = lostMarkup(value, shown.current.html);
    if (lost.length > 0) reportLoss(lost);
  }, [editor, value]);

  return (
    <>
      <div className="rich-editor-toolbar">
        {editor && <EditorToolbar editor={editor} onImages={uploads.add} />}
        {children}
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: a textarea cannot hold formatted text */}
      <div id={id} ref={root} className="rich-text" role="textbox" aria-label={label} aria-multiline tabIndex={0} />
      <UploadList uploads={uploads} />
    </>
  );
}
