import { join } from 'node:path';
import { adminSettings } from '@taotao/admin';
import { restSettings } from '@taotao/rest';
import { privateFolder, runSql, startAll, startMysql, startRedisTopology } from '@taotao/servers';
import { type Environment, readSettings, redisSettings, StartError } from '@taotao/service';
import { withDatabase } from '../with-database.ts';
import { readLocalSecrets, readSettingsFile, writeSettingsFile } from './kept-files.ts';
import { localAddresses } from './local-addresses.ts';
import { LOCAL_OPERATOR, prepareShop } from './prepare-shop.ts';
import { startLocalService } from './start-local-service.ts';

/** These would point a service at something real, as would DATABASE_URL and REDIS_URL, which are replaced. */
const FOREIGN_SETTING = /^(REDIS_SENTINEL_|MEDIA_S3_|WEBHOOK_|STOREFRONT_URL$)/;

/**
 * Runs both services on private servers until Ctrl-C. `name` is the folder that keeps the data, and `command` the
 * arguments to Node.js that run `taotao`.
 */
export async function runLocalSystem(name: string, command: string[], shell: Environment): Promise<void> {
  const { REDIS_MODE } = readSettings({ REDIS_MODE: redisSettings.REDIS_MODE }, shell);
  const urls = await localAddresses(shell);
  const folder = privateFolder(name);
  const settingsFile = join(folder, 'settings.env');
  const [secrets, former] = [await readLocalSecrets(folder), await readSettingsFile(settingsFile)];
  if (former.DATABASE_URL && (await runSql(former.DATABASE_URL, 'SELECT 1').catch(() => false))) {
    throw new StartError(`The data in ${folder} is in use. Stop the other ${name} first`);
  }

  // Whatever is not stopped here, because of an error or an early Ctrl-C, is tethered to this process.
  console.log(`Starting private MySQL and Redis (${REDIS_MODE}) servers`);
  const [mysql, redis] = await Promise.all([
    startMysql({ folder: join(folder, 'database'), password: secrets.databasePassword }),
    startRedisTopology(REDIS_MODE),
  ]);
  const settings = {
    ...redis.environment,
    DATABASE_URL: mysql.url,
    SYNC_TOKEN: shell.SYNC_TOKEN || secrets.syncToken,
    SYNC_ALLOW_FROM: shell.SYNC_ALLOW_FROM || '127.0.0.0/8,::1',
    REST_BASE_URL: `${urls.rest}/rest`,
    MEDIA_DIR: join(folder, 'media'),
    MEDIA_BASE_URL: `${urls.rest}/media`,
  };
  const inherited = Object.fromEntries(Object.entries(shell).filter(([variable]) => !FOREIGN_SETTING.test(variable)));
  const environment = { LOG_LEVEL: 'warn', ...inherited, ...settings };
  readSettings({ ...restSettings, ...adminSettings }, environment);
  await withDatabase(environment, (db) =>
    prepareShop(db, {
      mediaDir: settings.MEDIA_DIR,
      mediaBaseUrl: settings.MEDIA_BASE_URL,
      formerMediaBaseUrl: former.MEDIA_BASE_URL,
      operatorPassword: secrets.operatorPassword,
    }),
  );
  await writeSettingsFile(settingsFile, settings);

  const services = await startAll(
    (['rest', 'admin'] as const).map((service) => startLocalService(service, urls[service], command, environment)),
  );
  const interrupted = interruption();
  console.log(`
  Storefront   ${urls.rest}/
  Banners      ${urls.rest}/rest/content/list/89
  API docs     ${urls.rest}/docs and ${urls.admin}/docs
  Console      ${urls.admin}/
  Sign in      ${LOCAL_OPERATOR} / ${secrets.operatorPassword} (until you change it)
  Settings     ${settingsFile}

Ctrl-C stops everything. The data is kept.`);

  const crashed = await Promise.race([interrupted, ...services.map(({ ended }) => ended)]);
  await Promise.all(services.map(({ stop }) => stop()));
  await Promise.all([mysql.stop(), redis.stop()]);
  if (crashed) throw new StartError(`${crashed} stopped unexpectedly, so everything was stopped`);
}

/** The listeners stay, since a terminal and a task runner each pass on the same Ctrl-C. */
function interruption(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(undefined));
  });
}
