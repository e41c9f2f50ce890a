import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { requireSyncToken } from './sync-token.ts';

export const LATENCY_BUCKETS = [0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** A registry with Node.js's own metrics. */
export function createRegistry(): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return registry;
}

/** Serves `/metrics`, behind the sync token, and returns the registry to add to. `render` may show more than that. */
export function registerMetrics(app: FastifyInstance, syncToken: string, render?: () => Promise<string>): Registry {
  const registry = createRegistry();
  const schema = { tags: ['operations'], summary: 'Prometheus metrics', security: [{ bearer: [] }] };
  app.get('/metrics', { schema, onRequest: requireSyncToken(syncToken) }, async (_request, reply) => {
    reply.type(registry.contentType);
    return render ? render() : registry.metrics();
  });
  return registry;
}

/** Times every request in this scope. */
export function timeRequests(scope: FastifyInstance, registry: Registry): void {
  const duration = new Histogram({
    name: 'taotao_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: LATENCY_BUCKETS,
    registers: [registry],
  });
  scope.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: request.routeOptions.url ?? 'none', status: reply.statusCode };
    duration.observe(labels, reply.elapsedTime / 1000);
    done();
  });
}
