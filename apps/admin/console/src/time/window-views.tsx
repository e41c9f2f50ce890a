import type { ReactNode } from 'react';
import { messages } from './messages.ts';
import { TimeText } from './time-text.tsx';

const show = (time: number): ReactNode => <TimeText at={time} />;

/** The two fields of a time window, for an `EntityView`. */
export const WINDOW_VIEWS = {
  startAt: { label: [messages.en.startAt, messages.zh.startAt], show },
  endAt: { label: [messages.en.endAt, messages.zh.endAt], show },
} as const;
