import Type, { type Static } from 'typebox';
import { Nullable } from './field-schemas.ts';
import { MenuRoots } from './menu-roots.ts';

/** How many items each category holds itself, or null if rest cannot vouch for its cached counts. */
export const ItemTotals = Nullable(
  Type.Array(Type.Object({ cid: Type.Integer(), onSale: Type.Integer(), offSale: Type.Integer() })),
);
export type ItemTotals = Static<typeof ItemTotals>;

/** The counts of one rest since it started, over all its workers. */
export const CacheStats = Type.Object(
  {
    reads: Type.Object({
      memory: Type.Integer(),
      redis: Type.Integer(),
      database: Type.Integer(),
      stale: Type.Integer({ description: 'Expired entries served while MySQL was down' }),
      failed: Type.Integer(),
    }),
    loads: Type.Object({ done: Type.Integer(), failed: Type.Integer(), refused: Type.Integer() }),
    memory: Type.Object({
      entries: Type.Integer(),
      bytes: Type.Integer(),
      maxBytes: Type.Integer(),
      oversized: Type.Integer({ description: 'Entries too large for the budget, held outside it' }),
    }),
    redis: Type.Object({
      mode: Type.String(),
      trusted: Type.Boolean({ description: 'Whether the change log can be relied on. If not, reads go to MySQL' }),
      epochChanges: Type.Integer(),
      breakers: Type.Array(Type.Object({ node: Type.String(), open: Type.Boolean() })),
    }),
    database: Type.Optional(
      Type.Object({
        server: Type.String({ description: 'A digest of the identity of the MySQL server that this process reads' }),
        isWritable: Type.Boolean(),
        standing: Type.Enum(['primary', 'replica', 'demoted', 'unproven'], {
          description: 'Nothing is loaded from a server that is demoted or unproven',
        }),
        otherPrimary: Nullable(Type.String({ description: 'Another server that the change log says takes writes' })),
      }),
    ),
    audit: Type.Object({
      checked: Type.Integer(),
      differed: Type.Integer(),
      consistency: Nullable(Type.Number({ description: 'The share of checked entries that matched MySQL' })),
    }),
    menuRoots: Type.Optional(MenuRoots),
    workers: Type.Optional(
      Type.Object({
        configured: Type.Integer({ description: 'The setting `REST_WORKERS`' }),
        answering: Type.Integer(),
        replaced: Type.Integer(),
      }),
    ),
    poolSize: Type.Optional(Type.Integer({ description: 'The setting `DATABASE_POOL_SIZE`, for each worker' })),
    startedAt: Type.Integer(),
    now: Type.Integer(),
  },
  { title: 'CacheStats' },
);
export type CacheStats = Static<typeof CacheStats>;
