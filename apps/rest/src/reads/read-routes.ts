import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Read } from '@taotao/cache-client';
import { LATENCY_BUCKETS, type Service } from '@taotao/service';
import { Histogram, type Registry } from 'prom-client';
import type { Static, TSchema } from 'typebox';
import type { Dependencies } from '../dependencies.ts';
import { parseAcceptEncoding } from './encodings.ts';
import { edgeKeeping, followerKeeping, hasReached, REVALIDATED } from './keeping.ts';
import type { Part, PartRead } from './part.ts';
import type { Keeping, Payload } from './payload.ts';
import { type Shortcut, Shortcuts } from './shortcuts.ts';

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
type Fail = (error: unknown, request: IncomingMessage, response: ServerResponse) => void;
const NOTHING = Object.freeze({});
const revalidated: Keep = () => REVALIDATED;

function respond(request: IncomingMessage, response: ServerResponse, { value, source }: Read<Part>, keep: Keep): void {
  const payload = value.payloadAt(Date.now());
  const keeping = source === 'stale' ? REVALIDATED : keep(payload);
  const { 'if-none-match': known, 'accept-encoding': encodings } = request.headers;
  if (known !== undefined && (known === '*' || known.includes(payload.etag.slice('W/'.length)))) {
    payload.sendNotModified(response, source, keeping);
    return;
  }
  const variant = encodings === undefined ? payload.plain : payload.variantFor(parseAcceptEncoding(encodings));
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

  const shortcuts = new Shortcuts(scope);
  const checkerOf = (schema: TSchema | undefined, httpPart: string): ((value: object) => boolean) => {
    const check = schema && scope.validatorCompiler?.({ schema, httpPart, method: 'GET', url: '' });
    return (value) => !check || check(value) === true;
  };

  /** Call it before the read, so that the answer reflects at least the position that it takes. */
  function keepFor({ follower, at }: Keeper): Keep {
    if (!follower) return at === undefined || hasReached(cache.feed.position, at) ? shared : revalidated;
    const { position } = cache.feed;
    return (payload) => followerKeeping(payload, position);
  }

  return ({ paths, summary, params, query, answer, read }) => {
    const labels = { route: `/rest${paths[0]}` };
    let reads = 0;
    function serve(
      request: IncomingMessage,
      response: ServerResponse,
      values: unknown,
      keeper: Keeper,
      fail: Fail,
    ): void {
      if (reads++ % TIME_ONE_IN === 0) {
        const stop = duration.startTimer(labels);
        response.once('finish', () => stop());
      }
      try {
        const keep = keepFor(keeper);
        const result = read(values as never, keeper as never);
        if (!(result instanceof Promise)) return void respond(request, response, result, keep);
        const keptUntil = keep === shared && edgeTtl > 0 ? performance.now() + SHARED_WITHIN_MS : undefined;
        result
          .then((found) =>
            respond(request, response, found, keptUntil && performance.now() > keptUntil ? revalidated : keep),
          )
          .catch((error: unknown) => fail(error, request, response));
      } catch (error) {
        fail(error, request, response);
      }
    }

    const areValid = checkerOf(params, 'params');
    const shortcutFor =
      (name: string | undefined): Shortcut =>
      (request, response, digits) => {
        const values = name ? { [name]: digits } : NOTHING;
        if (!name !== !digits || !areValid(values)) return false;
        serve(request, response, values, NOTHING, shortcuts.fail);
        return true;
      };
    const needsNoQuery = checkerOf(query, 'querystring')({});
    const inputs = { ...(params && { params }), ...(query && { querystring: query }) };
    for (const path of paths) {
      const schema = { tags: ['reads'], summary, ...inputs, response: { 200: answer } };
      scope.get(path, { schema }, (request, reply) => {
        shortcuts.rethrow(request.raw);
        serve(request.raw, reply.raw, request.params, request.query as Keeper, (error) => reply.send(error));
      });
      const [start = path, name] = path.split(':');
      if (needsNoQuery) shortcuts.add(scope.prefix + start, shortcutFor(name));
    }
  };
}
