import mysql, { type FieldPacket } from 'mysql2';

export type Row = Record<string, unknown>;

const { DATE, DATETIME, TIMESTAMP, LONGLONG, NEWDECIMAL } = mysql.Types;

/** Converts in place, a column at a time. A `typeCast` would cost a closure for every cell of every column. */
export function convertRows(rows: Row[], fields: FieldPacket[]): Row[] {
  for (const field of fields) {
    const type = field.columnType;
    if (type === DATETIME || type === TIMESTAMP || type === DATE) {
      const { name } = field;
      for (const row of rows) row[name] = epochMillisOf(row[name]);
    } else if (type === LONGLONG || type === NEWDECIMAL) {
      const { name } = field;
      for (const row of rows) if (typeof row[name] === 'string') row[name] = exactNumberOf(row[name], name);
    }
  }
  return rows;
}

function epochMillisOf(value: unknown): number | null {
  const time = value instanceof Date ? value.getTime() : Number.NaN;
  return Number.isNaN(time) ? null : time;
}

/** mysql2 gives text for a `DECIMAL`, such as a sum, and for a `BIGINT` that a number cannot hold. */
function exactNumberOf(text: string, column: string): number {
  const value = Number(text);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`Column ${column} holds ${text}, which is past 2^53 and cannot be read exactly`);
  }
  return value;
}
