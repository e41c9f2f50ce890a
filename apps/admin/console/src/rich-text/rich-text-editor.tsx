import { CodeOutlined } from '@ant-design/icons';
import { Alert, Button, ConfigProvider, Input } from 'antd';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { useIsUploading } from '../images/use-uploads.ts';
import { unsavableMarkup } from './lost-markup.ts';
import { messages } from './messages.ts';
import { sanitiseHtml } from './sanitise-html.ts';
import { VisualEditor } from './visual-editor.tsx';
import './rich-text.css';

function SafeHtml({ html }: { html: string }): ReactNode {
  const fill = useCallback((element: HTMLElement | null) => element?.replaceChildren(sanitiseHtml(html)), [html]);
  return <div className="rich-text" ref={fill} />;
}

function listOf(parts: string[]): string {
  return parts.slice(0, 6).join(', ') + (parts.length > 6 ? ', …' : '');
}

interface RichTextEditorProps {
  id?: string;
  label: string;
  value?: string | null;
  onChange?: (html: string) => void;
}

/**
 * Never drops what a row holds: the value stays byte for byte until the operator edits it, and HTML that the visual
 * editor would simplify is edited as source.
 */
export function RichTextEditor({ id, label, value, onChange = () => {} }: RichTextEditorProps): ReactNode {
  const t = useMessages(messages);
  const [mode, setMode] = useState<'visual' | 'source' | 'visualDespiteLoss'>('visual');
  const [lost, setLost] = useState<string[]>([]);
  const uploading = useIsUploading();
  const html = value ?? '';
  const unsavable = useMemo(() => unsavableMarkup(html), [html]);
  if (ConfigProvider.useConfig().componentDisabled) return <SafeHtml html={html} />;

  function show(next: typeof mode, parts: string[] = []): void {
    setMode(next);
    setLost(parts);
  }

  const sourceSwitch = (
    <Button
      className="rich-editor-switch"
      type="text"
      size="small"
      icon={<CodeOutlined aria-hidden />}
      // An image on its way needs the visual editor to land in.
      disabled={uploading && mode !== 'source'}
      aria-pressed={mode === 'source'}
      onClick={() => show(mode === 'source' ? 'visual' : 'source')}
    >
      {t.source}
    </Button>
  );

  return (
    <div className="rich-editor">
      {mode === 'source' ? (
        <>
          <div className="rich-editor-toolbar">{sourceSwitch}</div>
          {lost.length > 0 && (
            <Alert
              banner
              type="info"
              title={t.keptAsSource(listOf(lost))}
              action={
                <Button size="small" onClick={() => show('visualDespiteLoss')}>
                  {t.editVisually}
                </Button>
              }
            />
          )}
          <Input.TextArea
            id={id}
            aria-label={label}
            variant="borderless"
            spellCheck={false}
            autoSize={{ minRows: 5, maxRows: 16 }}
            value={html}
            onChange={(event) => onChange(event.target.value)}
          />
          <SafeHtml html={html} />
        </>
      ) : (
        <VisualEditor
          id={id}
          label={label}
          value={html}
          onChange={onChange}
          onLoss={(parts) => mode === 'visual' && show('source', parts)}
        >
          {sourceSwitch}
        </VisualEditor>
      )}
      {unsavable.length > 0 && <Alert banner type="warning" title={t.removedOnSave(listOf(unsavable))} />}
    </div>
  );
}
