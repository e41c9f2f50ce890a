import { renewSignIn } from '../session/sign-in-renewal.ts';
import { ApiError } from './api-error.ts';
import { type Answer, type Query, type RequestOptions, sendRequest } from './send-request.ts';

/** If the sign-in has ended, the request waits for a new one and is sent again, so no input is lost. */
async function call<Data>(method: string, path: string, options?: RequestOptions): Promise<Answer<Data>> {
  try {
    return await sendRequest(method, path, options);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    await renewSignIn();
    return call(method, path, options);
  }
}

/** Paths are those below `/api`. Reads give the data, and writes the whole answer. */
export const api = {
  get: async <Data>(path: string, query?: Query, signal?: AbortSignal): Promise<Data> =>
    (await call<Data>('GET', path, { query, signal })).data,
  post: <Data>(path: string, body: unknown = {}, options?: RequestOptions): Promise<Answer<Data>> =>
    call('POST', path, { ...options, body }),
  patch: <Data>(path: string, body: unknown): Promise<Answer<Data>> => call('PATCH', path, { body }),
  delete: <Data>(path: string, query?: Query): Promise<Answer<Data>> => call('DELETE', path, { query }),
};
