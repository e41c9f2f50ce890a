import type { Service } from '@taotao/service';

export const CORS_HEADERS = { 'access-control-allow-origin': '*', 'access-control-expose-headers': '*' };

/** For preflights and errors. Ready bytes skip Fastify's hooks, so they carry the headers themselves. */
export function allowAnyOrigin(scope: Service): void {
  scope.addHook('onSend', (_request, reply, _payload, done) => {
    reply.headers(CORS_HEADERS);
    done();
  });
  scope.options('/*', { schema: { hide: true } }, (_request, reply) => {
    reply
      .code(204)
      .headers({
        'access-control-allow-methods': 'GET, HEAD',
        'access-control-allow-headers': '*',
        'access-control-max-age': '86400',
      })
      .send();
  });
}
