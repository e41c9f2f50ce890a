import { useEffect } from 'preact/hooks';
import { text } from './text.ts';

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} - ${text.shop}` : text.shop;
  }, [title]);
}
