import type { EntityName } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { type Phrase, say } from '../i18n/messages.ts';

interface FieldView<Value> {
  label: Phrase;
  /** Without it the value is shown as text, with the changed words marked. */
  show?: (value: Value) => ReactNode;
  /** Turns the value into readable text before its changed words are marked. */
  asText?: (value: Value) => string;
}

/** How one kind of row is named and shown in forms, conflicts and the history. */
export interface EntityView {
  entity: EntityName;
  /** Its collection below `/api`. */
  path: string;
  name: Phrase;
  fields: Partial<Record<string, FieldView<never>>>;
  /** Where the console shows the row. */
  link?: (id: number) => string;
}

export function defineEntityView<Row>(
  view: Omit<EntityView, 'fields'> & { fields: { [Field in keyof Row]?: FieldView<NonNullable<Row[Field]>> } },
): EntityView {
  return view;
}

export function fieldLabel(view: EntityView, field: string): string {
  const label = view.fields[field]?.label;
  return label ? say(label) : field;
}
