import { DEFAULT_MENU_ROOTS, type MenuRoots } from '@taotao/common';
import { type CleanedEnv, cleanEnv, EnvMissingError, makeExactValidator, str, type ValidatorSpec } from 'envalid';

/** A fault that whoever starts the program can fix. It is shown as one line, without a stack. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** Messages never repeat the value, which may hold a password. */
export function setting<Value>(
  expected: string,
  parse: (text: string) => Value | undefined,
  fallback?: Value,
): ValidatorSpec<Value> {
  const validator = makeExactValidator<Value>((text) => {
    const value = parse(String(text));
    if (value === undefined) throw new Error(`must be ${expected}`);
    return value;
  });
  return validator({ desc: expected, ...(fallback === undefined ? {} : { default: fallback }) } as never) as never;
}

export function parseInteger(text: string, minimum: number, maximum: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= minimum && Number(text) <= maximum ? Number(text) : undefined;
}

export function integerSetting(minimum: number, maximum: number, fallback: number): ValidatorSpec<number> {
  return setting(
    `a whole number from ${minimum} to ${maximum}`,
    (text) => parseInteger(text, minimum, maximum),
    fallback,
  );
}

export function choiceSetting<const Choice extends string>(choices: Choice[], fallback: Choice): ValidatorSpec<Choice> {
  return setting(`one of ${choices.join(', ')}`, (text) => choices.find((choice) => choice === text), fallback);
}

export function textSetting(
  expected: string,
  isValid: (text: string) => boolean,
  fallback?: string,
): ValidatorSpec<string> {
  return setting(expected, (text) => (isValid(text) ? text : undefined), fallback);
}

export function isUrlOf(text: string, ...protocols: string[]): boolean {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url !== undefined && url.hostname !== '' && protocols.includes(url.protocol);
}

export const databaseSettings = {
  // `connectDatabase` checks it, with its options.
  DATABASE_URL: str({ desc: 'a URL like mysql://user:password@host:3306/taotao' }),
  DATABASE_TIME_ZONE: textSetting('an offset like +08:00', (text) => /^[+-](0\d|1[0-3]):[0-5]\d$/.test(text), '+08:00'),
  DATABASE_POOL_SIZE: integerSetting(1, 1000, 16),
  DATABASE_TIMEOUT_MS: integerSetting(50, 600_000, 5000),
};

export const redisSettings = {
  REDIS_URL: textSetting('redis:// or rediss:// URLs, separated by commas', (text) =>
    text.split(',').every((url) => isUrlOf(url.trim(), 'redis:', 'rediss:')),
  ),
  REDIS_MODE: choiceSetting(['single', 'sentinel', 'cluster', 'sharded'], 'single'),
  REDIS_SENTINEL_NAME: str({
    default: undefined,
    desc: 'the name of the primary, when REDIS_MODE is sentinel',
    requiredWhen: (settings) => settings.REDIS_MODE === 'sentinel',
  }),
  REDIS_SENTINEL_USERNAME: str({ default: undefined }),
  REDIS_SENTINEL_PASSWORD: str({ default: undefined }),
  REDIS_TIMEOUT_MS: integerSetting(10, 10_000, 100),
};

function parseMenuRoots(text: string): MenuRoots | undefined {
  if (text === 'all') return text;
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

/** What both services read. */
export const serviceSettings = {
  ...databaseSettings,
  ...redisSettings,
  CACHE_KEY_PREFIX: textSetting('letters, digits and _ . : -', (text) => /^[\w.:-]{1,64}$/.test(text), 'taotao'),
  SYNC_TOKEN: textSetting('a secret of printable ASCII characters, without spaces', (text) => /^[!-~]+$/.test(text)),
  HOST: str({ default: '127.0.0.1' }),
  MEDIA_DIR: str({ default: 'media' }),
  MENU_ROOTS: setting<MenuRoots>('a whole number from 1, or all', parseMenuRoots, DEFAULT_MENU_ROOTS),
  LOG_LEVEL: choiceSetting(['debug', 'info', 'warn', 'error', 'silent'], 'info'),
};

export type Environment = Record<string, string | undefined>;
export type Settings<Specs> = Omit<CleanedEnv<Specs>, `is${string}`>;

/** Throws a `StartError` that names the first wrong variable. An empty variable counts as not set. */
export function readSettings<Specs extends Record<string, { desc?: string }>>(
  specs: Specs,
  environment: Environment,
): Settings<Specs> {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const settings = cleanEnv(given, specs, {
    reporter({ errors }) {
      for (const [name, error] of Object.entries<Error | undefined>(errors)) {
        const fault = error instanceof EnvMissingError ? `is not set; it must be ${specs[name]?.desc}` : error?.message;
        throw new StartError(`${name} ${fault}`);
      }
    },
  });
  return { ...settings };
}

/** The options that `createRedisClient` takes. */
export function redisOptionsOf(settings: Settings<typeof redisSettings>) {
  return {
    url: settings.REDIS_URL,
    mode: settings.REDIS_MODE,
    timeoutMs: settings.REDIS_TIMEOUT_MS,
    sentinelName: settings.REDIS_SENTINEL_NAME,
    sentinelUsername: settings.REDIS_SENTINEL_USERNAME,
    sentinelPassword: settings.REDIS_SENTINEL_PASSWORD,
  };
}

/** The options that `connectDatabase` takes. */
export function databaseOptionsOf(settings: Settings<typeof databaseSettings>) {
  return {
    url: settings.DATABASE_URL,
    timeZone: settings.DATABASE_TIME_ZONE,
    poolSize: settings.DATABASE_POOL_SIZE,
    timeoutMs: settings.DATABASE_TIMEOUT_MS,
  };
}
