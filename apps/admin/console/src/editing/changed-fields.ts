export type Fields = Record<string, unknown>;

/** An emptied input gives `''` or undefined where the row may hold null. That is no change. */
export function sameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? '') === JSON.stringify(other ?? '');
}

/** The fields of `values` that differ from `base`. */
export function changedFields(base: Fields, values: Fields): Fields {
  const changed = Object.entries(values).filter(([field, value]) => !sameValue(base[field], value));
  return Object.fromEntries(changed.map(([field, value]) => [field, value ?? null]));
}
