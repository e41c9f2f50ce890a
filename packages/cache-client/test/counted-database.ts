import { createPool } from 'mysql2/promise';

/** A loader that runs a real query, of which MySQL itself keeps the count. */
export function countedDatabase(url: string) {
  const pool = createPool({ uri: url, connectionLimit: 40, multipleStatements: true, allowPublicKeyRetrieval: true });
  const scalar = async (sql: string, values: unknown[] = []): Promise<number> =>
    Number(((await pool.query({ sql, rowsAsArray: true }, values))[0] as unknown[][])[0]?.[0]);
  return {
    create: () => pool.query('CREATE TABLE query (name VARCHAR(99), began DATETIME(6), ended DATETIME(6), KEY (name))'),
    async load<Value>(name: string, value: Value, takesMs = 0): Promise<Value> {
      await pool.query('SET @began = SYSDATE(6); DO SLEEP(?); INSERT query VALUES (?, @began, SYSDATE(6))', [
        takesMs / 1000,
        name,
      ]);
      return value;
    },
    count: (name: string) => scalar('SELECT COUNT(*) FROM query WHERE name = ?', [name]),
    mostAtOnce: (name: string) =>
      scalar(
        `SELECT MAX((SELECT COUNT(*) FROM query b WHERE b.name = a.name AND b.began <= a.began AND a.began < b.ended))
         FROM query a WHERE name = ?`,
        [name],
      ),
    close: () => pool.end(),
  };
}
