import { Id, type TaotaoResult } from '@taotao/common';
import { schemaOf, VERSION } from '@taotao/model';
import Type, { type Static, type TObject, type TObjectOptions, type TProperties, type TSchema } from 'typebox';

/** Each role may do all that those before it may. */
export const ROLES = ['viewer', 'editor', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/**
 * One call of admin's API. The server serves it and the console calls it, so both are checked against it.
 *
 * @example { route: 'GET /tokens', summary: 'List API tokens', role: 'admin', data: Type.Array(ApiToken) }
 */
export interface Operation {
  /** The method, and the path below `/api`. */
  route: `${'GET' | 'POST' | 'PATCH' | 'DELETE'} /${string}`;
  summary: string;
  /** The least role that may call it. By default, viewer to read and editor to write. */
  role?: Role | 'anyone';
  params?: TSchema;
  query?: TSchema;
  body?: TSchema;
  /** For a body that may be larger than others. */
  maxBodyBytes?: number;
  /** The body is a multipart `file`. */
  upload?: true;
  /** The envelope's `data`. A download has none. */
  data?: TSchema;
  /** It takes an `Idempotency-Key`, and its envelope also has `Liveness`. */
  saves?: true;
}

export const IDEMPOTENCY_HEADER = 'idempotency-key';

/** The type of one of an operation's schemas. */
export type PartOf<Op extends Operation, Part extends 'params' | 'query' | 'body' | 'data'> = Op[Part] extends TSchema
  ? Static<Op[Part]>
  : undefined;

export const EverywhereInSeconds = Type.Optional(
  Type.Integer({ description: 'With `EDGE_TTL_SECONDS`, how soon after going live a save has reached every CDN' }),
);

export const Liveness = Type.Object({
  live: Type.Boolean({ description: 'Whether every read that starts from now on shows the save' }),
  pendingId: Type.Optional(Type.Integer({ description: 'While not live, what to look for in /api/cache/pending' })),
  everywhereInSeconds: EverywhereInSeconds,
});
export type Liveness = Static<typeof Liveness>;

export type Saved<Data> = TaotaoResult<Data> & Liveness;

/** An object that refuses unknown fields. */
export function Exact<Properties extends TProperties>(
  properties: Properties,
  options?: TObjectOptions,
): TObject<Properties> {
  return Type.Object(properties, { ...options, additionalProperties: false });
}

export const Version = Type.Optional(Type.Unsafe<number>(schemaOf(VERSION)));
export const IdParams = Type.Object({ id: Id });
export const VersionQuery = Type.Object({ version: Version });
export const Search = Type.Optional(
  Type.String({ maxLength: 200, description: 'Words that are all in the title or name, or an id' }),
);

/** The answer to a write of many rows. */
export const ChangedRows = Type.Object({ changed: Type.Integer() }, { title: 'ChangedRows' });

export const Position = {
  beforeId: Type.Optional(
    Type.Union([Id, Type.Null()], { description: 'The next sibling. Without one, it goes last' }),
  ),
  version: Version,
};
