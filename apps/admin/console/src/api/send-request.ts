import type * as Api from '@taotao/admin/api';
import type { TaotaoResult } from '@taotao/common';
import { ApiError } from './api-error.ts';

const CSRF_HEADER: typeof Api.CSRF_HEADER = 'x-requested-with';

export type Query = Record<string, string | number | null | undefined>;

/** A write that shoppers can see says whether they see it yet. */
export type Answer<Data> = TaotaoResult<Data> & Partial<Api.Liveness>;

export interface RequestOptions {
  query?: Query;
  /** JSON, or a file to send as the multipart field `file`. */
  body?: unknown;
  /** The share of the body that is sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

export function apiUrl(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `api${path}${search && `?${search}`}`;
}

/** One request to admin. It uses XMLHttpRequest, since fetch does not report an upload's progress. */
export function sendRequest<Data>(method: string, path: string, options: RequestOptions = {}): Promise<Answer<Data>> {
  const { query, body, onProgress, signal } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, apiUrl(path, query));
    request.responseType = 'json';
    request.setRequestHeader(CSRF_HEADER, 'console');
    if (onProgress) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    signal?.addEventListener('abort', () => request.abort());
    request.onloadend = () => {
      const answer: Answer<Data> | null = request.response;
      if (request.status === 200 && answer) resolve(answer);
      else reject(new ApiError(request.status, answer?.msg ?? '', answer?.data));
    };

    if (body instanceof File) {
      const form = new FormData();
      form.append('file', body);
      request.send(form);
    } else {
      if (body !== undefined) request.setRequestHeader('content-type', 'application/json');
      request.send(JSON.stringify(body));
    }
  });
}
