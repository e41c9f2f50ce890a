import { request } from 'undici';

/** Rejects while nothing listens at the service's address. */
export async function isReady(serviceUrl: string): Promise<boolean> {
  const { statusCode, body } = await request(`${serviceUrl}/ready`, {
    reset: true,
    signal: AbortSignal.timeout(10_000),
  });
  await body.dump();
  return statusCode === 200;
}
