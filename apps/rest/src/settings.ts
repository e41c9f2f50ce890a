import { availableParallelism } from 'node:os';
import { integerSetting, parseInteger, type Settings, serviceSettings, setting } from '@taotao/service';
import { type AddressRange, parseAddressRanges } from './address-ranges.ts';

const MAX_WORKERS = 256;

const parseWorkers = (text: string): number | undefined =>
  text === 'auto' ? Math.min(availableParallelism(), MAX_WORKERS) : parseInteger(text, 1, MAX_WORKERS);

export const restSettings = {
  ...serviceSettings,
  REST_PORT: integerSetting(0, 65535, 8081),
  REST_WORKERS: setting(`a whole number from 1 to ${MAX_WORKERS}, or auto`, parseWorkers, 1),
  SYNC_ALLOW_FROM: setting<AddressRange[]>(
    'addresses or ranges like 10.0.0.0/8, separated by commas',
    parseAddressRanges,
    [],
  ),
  CACHE_TTL_SECONDS: integerSetting(1, 30 * 86400, 3600),
  CACHE_MEMORY_MB: integerSetting(1, 65536, 32),
  CACHE_LOAD_QUEUE: integerSetting(0, 100_000, 1024),
  CACHE_AUDIT_SECONDS: integerSetting(0, 86400, 10),
  EDGE_TTL_SECONDS: integerSetting(0, 86400, 0),
  REST_MAX_STREAMS: integerSetting(0, 1_000_000, 10_000),
};

export type RestSettings = Settings<typeof restSettings>;
