import type { Read } from '@taotao/cache-client';
import { LATENCY_BUCKETS, type Service } from '@taotao/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Histogram, type Registry } from 'prom-client';
import type { Static, TSchema } from 'typebox';
import type { Dependencies } from '../dependencies.ts';
import { parseAcceptEncoding } from './encodings.ts';
import { edgeKeeping, followerKeeping, hasReached, REVALIDATED } from './keeping.ts';
import type { Part, PartRead } from './part.ts';
import type { Keeping, Payload } from './payload.ts';

interface ReadRoute<Params extends TSchema, Query extends TSchema> {
  /** The first is the main spelling; the others are those of other editions of the portal. */
  paths: string[];
  summary: string;
  params?: Params;
  query?: Query;
  answer: TSchema;
  read: (params: Static<Params>, query: Static<Query>) => PartRead;
}

export type ReadRoutes = <Params extends TSchema, Query extends TSchema>(route: ReadRoute<Params, Query>) => void;

/** Timing every read would show in the rate of warm ones. */
const TIME_ONE_IN = 64;

/** A shared cache counts an answer's age from its arrival, so it must not keep one that was long in the making. */
const SHARED_WITHIN_MS = 50;

type Keep = (payload: Payload) => Keeping;
/** The parameters by which a caller says who will keep the answer. */
type Keeper = { follower?: string; at?: string };
const revalidated: Keep = () => REVALIDATED;

function respond(request: FastifyRequest, reply: FastifyReply, { value, source }: Read<Part>, keep: Keep): void {
  const payload = value.payloadAt(Date.now());
  const keeping = source === 'stale' ? REVALIDATED : keep(payload);
  const { 'if-none-match': known, 'accept-encoding': encodings } = request.raw.headers;
  if (known !== undefined && (known === '*' || known.includes(payload.etag.slice('W/'.length)))) {
    payload.sendNotModified(reply.hijack().raw, source, keeping);
    return;
  }
  const variant = encodings === undefined ? payload.plain : payload.variantFor(parseAcceptEncoding(encodings));
  const response = reply.hijack().raw;
  if (variant instanceof Promise) {
    variant.catch(() => payload.plain).then((ready) => payload.send(response, ready, source, keeping));
  } else {
    payload.send(response, variant, source, keeping);
  }
}

/** Gives the function that declares a public read. All of them answer through this one path. */
export function createReadRoutes(scope: Service, registry: Registry, { settings, cache }: Dependencies): ReadRoutes {
  const { EDGE_TTL_SECONDS: edgeTtl } = settings;
  const shared: Keep = edgeTtl > 0 ? (payload) => edgeKeeping(payload, edgeTtl) : revalidated;
  const duration = new Histogram({
    name: 'taotao_read_duration_seconds',
    help: `Time to answer a public read, for one read in ${TIME_ONE_IN}`,
    labelNames: ['route'],
    buckets: LATENCY_BUCKETS,
    registers: [registry],
  });

  /** Call it before the read, so that the answer reflects at least the position that it takes. */
  function keepFor({ follower, at }: Keeper): Keep {
    if (!follower) return at === undefined || hasReached(cache.feed.position, at) ? shared : revalidated;
    const { position } = cache.feed;
    return (payload) => followerKeeping(payload, position);
  }

  return ({ paths, summary, params, query, answer, read }) => {
    const labels = { route: `/rest${paths[0]}` };
    let reads = 0;
    function handler(request: FastifyRequest, reply: FastifyReply): void {
      if (reads++ % TIME_ONE_IN === 0) {
        const stop = duration.startTimer(labels);
        reply.raw.once('finish', () => stop());
      }
      const keeper = request.query as Keeper;
      const keep = keepFor(keeper);
      const result = read(request.params as never, request.query as never);
      if (!(result instanceof Promise)) return void respond(request, reply, result, keep);
      const keptUntil = keeper.follower ? Number.POSITIVE_INFINITY : performance.now() + SHARED_WITHIN_MS;
      result
        .then((found) => respond(request, reply, found, performance.now() <= keptUntil ? keep : revalidated))
        .catch((error: unknown) => reply.send(error));
    }
    const inputs = { ...(params && { params }), ...(query && { querystring: query }) };
    for (const path of paths) {
      scope.get(path, { schema: { tags: ['reads'], summary, ...inputs, response: { 200: answer } } }, handler);
    }
  };
}
