import Type, { type Static } from 'typebox';

export const MAX_SYNC_PREFIXES = 1000;

/** On a sync, the MySQL server that its changes were stored on. A header, since older releases refuse another field. */
export const SERVER_HEADER = 'x-database-server';
export const ServerId = Type.String({ pattern: '^[0-9a-f]{12}$' });

export const SyncRequest = Type.Object(
  { prefixes: Type.Array(Type.String({ maxLength: 200 }), { maxItems: MAX_SYNC_PREFIXES }) },
  { additionalProperties: false, title: 'SyncRequest', examples: [{ prefixes: ['content:89', 'area'] }] },
);
export type SyncRequest = Static<typeof SyncRequest>;
