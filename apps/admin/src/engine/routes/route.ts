import multipart from '@fastify/multipart';
import {
  type Action,
  type Actor,
  dryRunOf,
  IDEMPOTENCY_HEADER,
  Liveness,
  type Operation,
  type PartOf,
  type Saved,
} from '@taotao/admin-api';
import { TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import type { Service } from '@taotao/service';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import Type from 'typebox';
import type { Dependencies } from '../dependencies.ts';
import type { Change, Intent } from '../writes/change.ts';
import { dryRun } from '../writes/dry-run.ts';
import { keyedRequestOf, once } from '../writes/idempotency.ts';
import { type Origin, transact, write } from '../writes/write.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on every guarded route, but for those open to `anyone`. */
    actor: Actor;
  }
  interface FastifyContextConfig {
    role?: Operation['role'];
  }
}

/** What a feature is given: the scope to add its routes to, and what they may use. */
export interface Api extends Dependencies {
  scope: Service;
}

export type RequestOf<Op extends Operation> = FastifyRequest & {
  params: PartOf<Op, 'params'>;
  query: PartOf<Op, 'query'>;
  body: PartOf<Op, 'body'>;
};
type DataOf<Op extends Operation> = PartOf<Op, 'data'> | Promise<PartOf<Op, 'data'>>;

const description = 'A repeat within 24 hours changes nothing, and gets the first answer';
const KeyHeader = Type.Object({ [IDEMPOTENCY_HEADER]: Type.Optional(Type.String({ description })) });

/** Documents a multipart body. As `schema.body` it would be validated, and a stream cannot be. */
function withFileBody({ schema, url }: { schema: FastifySchema; url: string }): { schema: FastifySchema; url: string } {
  const body = Type.Object({ file: Type.String({ format: 'binary' }) });
  return { url, schema: { ...schema, consumes: ['multipart/form-data'], body } };
}

/** Serves an operation with a handler that makes the whole answer. */
export function route<Op extends Operation>(
  { scope }: Api,
  operation: Op,
  handler: (request: RequestOf<Op>, reply: FastifyReply) => unknown,
): void {
  const { summary, role, params, query, body, upload, data, saves } = operation;
  const [method = '', url = ''] = operation.route.split(' ');
  const answer = data && Type.Object({ ...TaotaoResult.schema(data).properties, ...(saves && Liveness.properties) });
  const schema = {
    tags: url.split('/').slice(1, 2),
    summary,
    description: role && role !== 'anyone' ? `Needs the ${role} role.` : undefined,
    security: role === 'anyone' ? [] : [{ bearer: [] }],
    ...(saves && { headers: KeyHeader }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(answer && { response: { 200: answer } }),
  };
  // In a scope of its own, so that no other route takes a multipart body.
  scope.register(async (own: FastifyInstance) => {
    if (upload) await own.register(multipart, { throwFileSizeLimit: false, limits: { parts: 20, fieldSize: 1024 } });
    own.route({
      method,
      url,
      schema,
      config: { role, swaggerTransform: upload && withFileBody },
      // Anyone may sign in, so anyone could have a large body parsed.
      bodyLimit: role === 'anyone' ? 8192 : operation.maxBodyBytes,
      handler: (request, reply) => handler(request as RequestOf<Op>, reply),
    });
  });
}

/** Serves an operation with a handler that gives its `data`. */
export function dataRoute<Op extends Operation>(
  api: Api,
  operation: Op,
  handler: (request: RequestOf<Op>, reply: FastifyReply) => DataOf<Op>,
): void {
  route(api, operation, async (request, reply) => TaotaoResult.ok(await handler(request, reply)));
}

/** `content` tells a repeat from another request with the same key. */
export async function originOf(
  request: FastifyRequest,
  content: unknown = [request.query, request.body],
): Promise<Origin> {
  const hasPassword = 'password' in Object(request.body);
  return {
    actor: request.actor.name,
    tokenId: request.tokenId,
    address: request.address,
    requestId: request.requestId,
    keyed: await keyedRequestOf(request, content, hasPassword),
  };
}

/** Serves an operation whose work is one save, named `action` in the history, and its dry run. */
export function writeRoute<Op extends Operation>(
  api: Api,
  operation: Op,
  action: Action,
  work: (change: Change, request: RequestOf<Op>) => DataOf<Op>,
  noteOf?: (request: RequestOf<Op>) => string,
): void {
  const intentOf = (request: RequestOf<Op>): Intent => ({ action, note: noteOf?.(request) });
  route(api, operation, async (request) =>
    write(api, await originOf(request), intentOf(request), async (change) => work(change, request)),
  );
  route(api, dryRunOf(operation) as Operation as Op, async (request) =>
    TaotaoResult.ok(await dryRun(api, intentOf(request), async (change) => work(change, request))),
  );
}

/** A save of what is in no cache and no history, such as an account. It is live at once. */
export async function saveUncached<Data>(
  { db }: Api,
  { keyed }: Origin,
  work: (trx: Database) => Promise<Data>,
  kept?: (data: Data) => Data,
): Promise<Saved<Data>> {
  return { ...TaotaoResult.ok(await transact(db, (trx) => once(trx, keyed, () => work(trx), kept))), live: true };
}
