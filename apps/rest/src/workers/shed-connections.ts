import type { IncomingMessage, Server, ServerResponse } from 'node:http';

const SHED_ONE_IN = 8;
const MOST_SHED = 100;

/** Gives the function that ends some of the server's connections, each after its next answer. */
export function connectionShedder(server: Server): () => void {
  let left = 0;
  function onRequest(_request: IncomingMessage, response: ServerResponse): void {
    response.setHeader('connection', 'close');
    if (--left <= 0) server.off('request', onRequest);
  }
  return () =>
    server.getConnections((_error, count) => {
      left = Math.min(Math.ceil(count / SHED_ONE_IN), MOST_SHED);
      server.off('request', onRequest).prependListener('request', onRequest);
    });
}
