import type { Role } from '@taotao/admin/api';
import type { ComponentType, ReactNode } from 'react';
import type { Phrase } from '../i18n/messages.ts';

/** One page of the console: its route and its entry in the menu. */
export interface Section {
  /** The first segment of the address. */
  path: string;
  /** Further segments that the page reads, such as `:id?`. */
  params?: string;
  label: Phrase;
  icon: ReactNode;
  /** The least role that sees the page. */
  role?: Role;
  load: () => Promise<ComponentType>;
}
