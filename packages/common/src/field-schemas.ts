import Type, { type TNull, type TSchema, type TUnion } from 'typebox';

export const Id = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });

export const EpochMillis = Type.Integer({ description: 'Milliseconds since 1970-01-01 UTC' });

export function Nullable<Schema extends TSchema>(schema: Schema): TUnion<[Schema, TNull]> {
  return Type.Union([schema, Type.Null()]);
}

export function Paged<Row extends TSchema>(row: Row): Type.TObject<{ total: Type.TInteger; rows: Type.TArray<Row> }> {
  return Type.Object({ total: Type.Integer(), rows: Type.Array(row) });
}

export const DEFAULT_PAGE_ROWS = 30;
export const MAX_PAGE_ROWS = 100;

export const PageQuery = Type.Object({
  page: Type.Optional(Type.Integer({ minimum: 1, maximum: 1_000_000_000, default: 1 })),
  rows: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_PAGE_ROWS, default: DEFAULT_PAGE_ROWS })),
});
