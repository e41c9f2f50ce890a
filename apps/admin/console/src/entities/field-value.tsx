import { asTyped } from '@taotao/admin-api';
import type { EntityModel } from '@taotao/model';
import { diffArrays } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { showerOf } from './entity-view.tsx';
import { paramDataAsText } from './param-data.ts';
import './differences.css';

// Chinese has no spaces to split at.
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Texts that differ by more words than this are simply shown whole. It bounds the time that the comparison takes. */
const MOST_EDITS = 300;

const CONTEXT_WORDS = 25;

function wordsOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Keeps only the ends of a long unchanged run, so that a change deep inside a text is in view. */
function abridge(words: string[]): string {
  if (words.length <= 4 * CONTEXT_WORDS) return words.join('');
  return `${words.slice(0, CONTEXT_WORDS).join('')} […] ${words.slice(-CONTEXT_WORDS).join('')}`;
}

function markDifferences(text: string, other: string, Mark: 'ins' | 'del'): ReactNode {
  const parts = diffArrays(wordsOf(other), wordsOf(text), { maxEditLength: MOST_EDITS });
  if (!parts) return text;
  let offset = 0;
  return parts
    .filter((part) => !part.removed)
    .map((part) => {
      offset += part.value.length;
      return part.added ? <Mark key={offset}>{part.value.join('')}</Mark> : abridge(part.value);
    });
}

interface FieldValueProps {
  model: EntityModel;
  field: string;
  value: unknown;
  /** Words that this other value lacks are marked. */
  against?: unknown;
  mark?: 'ins' | 'del';
}

export function FieldValue({ model, field, value, against, mark = 'ins' }: FieldValueProps): ReactNode {
  const t = useMessages(commonMessages);
  const show = showerOf(model, field);
  const type = model.fields[field]?.type;
  const asText = type === 'json' ? paramDataAsText : type === 'html' ? asTyped : String;
  const marked = useMemo(() => {
    if (show || typeof value !== 'string' || typeof against !== 'string') return undefined;
    return markDifferences(asText(value), asText(against), mark);
  }, [show, asText, value, against, mark]);
  if ((value ?? '') === '') return <span className="muted">{t.empty}</span>;
  if (show) return show(value as never, against as never);

  return <div className="field-text">{marked ?? asText(String(value))}</div>;
}
