import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { TYPING_PAUSE_MS } from './use-settled.ts';

interface SearchInputProps {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}

/** Searches after a pause in typing, and never for half-typed pinyin. */
export function SearchInput({ label, value, onSearch }: SearchInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [composing, setComposing] = useState(false);
  const search = useEffectEvent((text: string) => text !== value && onSearch(text));

  useEffect(() => {
    if (typed === undefined || composing) return;
    const timer = setTimeout(() => search(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, composing]);

  // A value from outside, as after Back, replaces what was typed.
  const [lastValue, setLastValue] = useState(value);
  if (value !== lastValue) {
    setLastValue(value);
    if (!composing && value !== typed?.trim()) setTyped(undefined);
  }

  return (
    <Input
      className="search-input"
      allowClear
      maxLength={200}
      prefix={<SearchOutlined aria-hidden className="muted" />}
      placeholder={label}
      aria-label={label}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
    />
  );
}
