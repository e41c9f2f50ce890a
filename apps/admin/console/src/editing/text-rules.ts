import type { FormRule } from 'antd';
import { translate } from '../i18n/messages.ts';
import { messages } from './messages.ts';

/** A length limit that only warns: admin decides, since it lets an adopted row keep a longer value. */
export function lengthRule(most: number): FormRule {
  return { max: most, warningOnly: true, message: translate(messages).tooLong(most) };
}

export const REQUIRED_TEXT: FormRule = { required: true, whitespace: true };

/** Requires text, but lets an adopted row keep the blank that it has. `stored` is undefined for a new row. */
export function requiredTextRule(stored: string | null | undefined): FormRule {
  const isKept = (value: unknown): boolean => stored !== undefined && (value ?? '') === (stored ?? '');
  return { required: true, whitespace: true, transform: (value: unknown) => (isKept(value) ? 'kept' : value) };
}
