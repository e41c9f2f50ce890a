import type { ImportProgress } from '@taotao/admin-api';
import type { Api } from '../../engine/routes/route.ts';

const KEPT_SECONDS = 60;

const redisKeyOf = ({ settings }: Api, key: string): string => `${settings.CACHE_KEY_PREFIX}:import:${key}`;

/** Progress goes through Redis, since another admin process may be the one asked. An import never waits for it. */
export function publishProgress(api: Api, key: string, progress: ImportProgress): void {
  api.redis.set(redisKeyOf(api, key), JSON.stringify(progress), { ttlSeconds: KEPT_SECONDS }).catch(() => {});
}

export async function readProgress(api: Api, key: string): Promise<ImportProgress | null> {
  const json = await api.redis.get(redisKeyOf(api, key)).catch(() => null);
  return json === null ? null : JSON.parse(json);
}
