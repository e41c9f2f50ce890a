import { createConnection } from 'mysql2/promise';

/** Runs one statement on a connection of its own, and gives its rows. */
export async function runSql<Row = Record<string, unknown>>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  // MySQL 8 needs its key for a first sign-in without TLS, and on loopback no one can swap it.
  const connection = await createConnection({ uri: url, connectTimeout: 5000, allowPublicKeyRetrieval: true });
  try {
    const [rows] = await connection.query(sql, values);
    return rows as Row[];
  } finally {
    await connection.end();
  }
}
