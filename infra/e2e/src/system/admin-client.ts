import type { TaotaoResult } from '@taotao/common';
import { type Dispatcher, request } from 'undici';

export type AdminAnswer<Data> = TaotaoResult<Data> & { live?: boolean };
type Row = { id: number; version: number } & Record<string, unknown>;

/** Paths are those under `/api`, such as `/contents/28`. */
export interface AdminClient {
  /** Gives the envelope whatever its status. The other methods throw unless it is 200. */
  send<Data = Row>(method: Dispatcher.HttpMethod, path: string, body?: unknown): Promise<AdminAnswer<Data>>;
  get<Data = Row>(path: string): Promise<AdminAnswer<Data>>;
  post<Data = Row>(path: string, body: unknown): Promise<AdminAnswer<Data>>;
  patch<Data = Row>(path: string, body: unknown): Promise<AdminAnswer<Data>>;
  delete<Data = Row>(path: string): Promise<AdminAnswer<Data>>;
}

export function adminClient(adminUrl: string, token: string): AdminClient {
  async function send<Data>(method: Dispatcher.HttpMethod, path: string, body?: unknown): Promise<AdminAnswer<Data>> {
    const response = await request(`${adminUrl}/api${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body !== undefined && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    return (await response.body.json()) as AdminAnswer<Data>;
  }

  async function demand<Data>(method: Dispatcher.HttpMethod, path: string, body?: unknown): Promise<AdminAnswer<Data>> {
    const answer = await send<Data>(method, path, body);
    if (answer.status !== 200) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.msg}`);
    return answer;
  }

  return {
    send,
    get: (path) => demand('GET', path),
    post: (path, body) => demand('POST', path, body),
    patch: (path, body) => demand('PATCH', path, body),
    delete: (path) => demand('DELETE', path),
  };
}
