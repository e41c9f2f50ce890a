import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Service } from '@taotao/service';

/** Gives false if it leaves the request to Fastify. `digits` end the URL, and may be none. */
export type Shortcut = (request: IncomingMessage, response: ServerResponse, digits: string) => boolean;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/**
 * Takes the plainest reads past Fastify, whose routing, hooks and objects are a sixth of what a warm one costs: a `GET` with no
 * query, of a fixed path or of one that ends in an id. Any other spelling, and every error, is still Fastify's to answer.
 */
export class Shortcuts {
  readonly #app: Service;
  readonly #shortcuts: { start: string; take: Shortcut }[] = [];
  readonly #failures = new WeakMap<IncomingMessage, { error: unknown }>();

  constructor(app: Service) {
    this.#app = app;
    app.server.removeListener('request', app.routing).on('request', (request, response) => {
      if (!this.#take(request, response)) app.routing(request, response);
    });
  }

  /** `start` is the whole URL up to the digits. */
  add(start: string, take: Shortcut): void {
    this.#shortcuts.push({ start, take });
  }

  /** Hands the request to Fastify, whose handler must first call `rethrow`. */
  readonly fail = (error: unknown, request: IncomingMessage, response: ServerResponse): void => {
    this.#failures.set(request, { error });
    this.#app.routing(request, response);
  };

  rethrow(request: IncomingMessage): void {
    const failure = this.#failures.get(request);
    if (failure) throw failure.error;
  }

  #take(request: IncomingMessage, response: ServerResponse): boolean {
    const { method, url = '' } = request;
    // An answer without a socket is pipelined, and must wait for its turn.
    if (method !== 'GET' || !response.socket) return false;
    let end = url.length;
    while (end > 0 && isDigit(url.charCodeAt(end - 1))) end--;
    for (const { start, take } of this.#shortcuts) {
      if (start.length === end && url.startsWith(start)) return take(request, response, url.slice(end));
    }
    return false;
  }
}
